package io.waymark.postgres;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.postgresql.hostchooser.CandidateHost;
import org.postgresql.hostchooser.HostRequirement;
import org.postgresql.util.HostSpec;

/** The order in which to try a URL's hosts. As in the JDBC driver, one that has just failed is tried last. */
final class HostOrder {
    private static final long RECHECK_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final PostgresUrl url;
    private final Map<HostSpec, Long> failedAt = new ConcurrentHashMap<>();

    HostOrder(PostgresUrl url) {
        this.url = url;
    }

    /** Each requires a primary, a secondary or any server. */
    List<CandidateHost> candidates() {
        List<HostSpec> hosts = new ArrayList<>(url.hosts());
        if (url.parameter("loadBalanceHosts").map(Boolean::parseBoolean).orElse(false)) {
            Collections.shuffle(hosts);
        }
        failedAt.values().removeIf(time -> System.nanoTime() - time > RECHECK_NANOS);
        Map<HostSpec, Long> failed = Map.copyOf(failedAt);
        Stream<HostRequirement> rounds = switch (url.target()) {
            case preferPrimary -> Stream.of(HostRequirement.primary, HostRequirement.any);
            case preferSecondary -> Stream.of(HostRequirement.secondary, HostRequirement.any);
            default -> Stream.of(url.target());
        };
        return rounds.flatMap(required -> hosts.stream().map(host -> new CandidateHost(host, required)))
                .sorted(Comparator.comparing(candidate -> failed.containsKey(candidate.hostSpec)))
                .toList();
    }

    void failed(HostSpec host) {
        failedAt.put(host, System.nanoTime());
    }
}
