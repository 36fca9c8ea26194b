package io.waymark.platform;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Adds timeouts to the operator's {@code kafka.*} settings, which always win. Kafka's clients refuse an overall timeout
 * below the one for a request, so the defaults follow whichever the operator has set.
 */
public final class KafkaTimeouts {
    private static final String REQUEST = "request.timeout.ms";
    private static final String DELIVERY = "delivery.timeout.ms";
    private static final String BLOCK = "max.block.ms";
    private static final String LINGER = "linger.ms";
    private static final String CALL = "default.api.timeout.ms";

    private KafkaTimeouts() {}

    /** A record has time for two requests. {@code block} is the wait for a topic's metadata. */
    public static Map<String, Object> forProducer(Map<String, Object> operators, Duration request, Duration block) {
        int linger = millis(operators, LINGER, 0);
        int delivery = millis(operators, DELIVERY, 2 * millis(operators, REQUEST, request.toMillis()) + linger);
        Map<String, Object> config = new HashMap<>(operators);
        config.putIfAbsent(LINGER, linger);
        config.putIfAbsent(DELIVERY, delivery);
        config.putIfAbsent(REQUEST, (int) Math.min(request.toMillis(), delivery - linger));
        config.putIfAbsent(BLOCK, millis(operators, REQUEST, block.toMillis()));
        return config;
    }

    public static Map<String, Object> forAdmin(Map<String, Object> operators, Duration call) {
        Map<String, Object> config = forConsumer(operators, call);
        config.putIfAbsent(REQUEST, millis(config, CALL, call.toMillis()));
        return config;
    }

    /** {@code call} bounds each blocking call, such as a commit. */
    public static Map<String, Object> forConsumer(Map<String, Object> operators, Duration call) {
        Map<String, Object> config = new HashMap<>(operators);
        config.putIfAbsent(CALL, Math.max((int) call.toMillis(), millis(operators, REQUEST, 0)));
        return config;
    }

    private static int millis(Map<String, Object> settings, String name, long otherwise) {
        return Integer.parseInt(
                settings.getOrDefault(name, otherwise).toString().strip());
    }
}
