package io.waymark.system.stats;

import java.time.Duration;
import java.util.Map;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.AlterConfigPolicy;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** Runs inside a broker, and refuses topic settings as managed ones do: all but a retention of two days or more. */
public final class RefusingPolicy implements CreateTopicPolicy, AlterConfigPolicy {
    @Override
    public void validate(CreateTopicPolicy.RequestMetadata request) {
        check(request.topic(), request.configs());
    }

    @Override
    public void validate(AlterConfigPolicy.RequestMetadata request) {
        check(request.resource().name(), request.configs());
    }

    private static void check(String topic, Map<String, String> settings) {
        if (topic.startsWith("__")) {
            return;
        }
        settings.forEach((name, value) -> {
            if (!name.equals("retention.ms")
                    || Long.parseLong(value) < Duration.ofDays(2).toMillis()) {
                throw new PolicyViolationException("This cluster doesn't allow that " + name);
            }
        });
    }

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void close() {}
}
