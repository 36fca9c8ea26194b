package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.Outage;
import io.waymark.testkit.RedisGroup;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.args.ClientType;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** The deadline is an hour here, so only an invalidation can stop a cached link in time. */
@Tag("slow")
@Tag("split")
@Tag("long")
class RedisTopologyIT {
    private static Waymark on(RedisGroup redis) {
        Map<String, String> settings = new HashMap<>(redis.settings());
        settings.put("WAYMARK_POLICY_REVOCATION_DEADLINE", "1h");
        settings.put("WAYMARK_LOOKUP_CACHE_DEADLINE", "2s");
        return Waymark.with(settings);
    }

    @Test
    void onAClusterReplicasShareEntriesAndHearOfChanges() {
        try (RedisGroup redis = RedisGroup.cluster();
                Waymark waymark = on(redis);
                ServiceProcess second = waymark.newReplica(Service.REDIRECT)) {
            second.start();
            List<ServiceProcess> replicas = List.of(waymark.service(Service.REDIRECT), second);
            replicas.forEach(replica -> Links.awaitUp(replica, "redis", true));
            Map<String, String> urls = IntStream.range(0, 60)
                    .mapToObj(i -> "https://example.com/" + i)
                    .collect(Collectors.toMap(url -> waymark.shorten(User.ADMIN, url), url -> url));

            assertAllArrive(replicas.get(0), urls);
            Links.patiently().until(() -> keys(redis, waymark.prefix() + ":l:*") == urls.size());
            assertAllArrive(second, urls);

            assertThat(second.metric("waymark_lookup_keys_total", "source=primary"))
                    .isZero();
            assertWithdrawalIsHeard(waymark, replicas);
            try (Outage node = Outage.freeze(redis.nodes().get(1))) {
                assertThat(new Links(waymark).makeMany(20, null))
                        .allMatch(code -> Links.status(second.port(), code) == 302);
            }
        }
    }

    @Test
    void idleSocketsToAClustersReplicasCloseWithoutAnOutage() {
        try (RedisGroup redis = RedisGroup.clusterWithReplicas();
                Waymark waymark = on(redis)) {
            ServiceProcess redirect = waymark.service(Service.REDIRECT);
            Links.awaitUp(redirect, "redis", true);
            assertWithdrawalIsHeard(waymark, List.of(redirect));
            double failures = waymark.service(Service.CREATE).metric("waymark_create_redis_failures_total");
            Set<String> idle = clientsOfReplicas(redis);
            assertThat(idle).isNotEmpty();

            Links.patiently().until(() -> Collections.disjoint(idle, clientsOfReplicas(redis)));

            assertThat(waymark.service(Service.CREATE).metric("waymark_create_redis_failures_total"))
                    .isEqualTo(failures);
            assertWithdrawalIsHeard(waymark, List.of(redirect));
            assertThat(redirect.log()).doesNotContain("is not answering: the connection was closed");
            Links.patiently().until(() -> keys(redis, waymark.prefix() + ":{blocklist}") > 0);

            redis.nodes().get(0).kill();
            Links.awaitUp(redirect, "redis", false);
        }
    }

    @Test
    void underASentinelAReplicaFollowsAFailover() {
        try (RedisGroup redis = RedisGroup.sentinel();
                Waymark waymark = on(redis)) {
            ServiceProcess replica = waymark.service(Service.REDIRECT);
            assertWithdrawalIsHeard(waymark, List.of(replica));

            redis.nodes().get(0).kill();

            // The sentinel cuts every connection to the server that it promotes.
            Links.patiently().ignoreException(JedisConnectionException.class).until(() -> {
                String code = new Links(waymark).make();
                assertThat(Links.status(replica.port(), code)).isEqualTo(302);
                try (var promoted = redis.connect(redis.nodes().get(1))) {
                    return promoted.exists(waymark.prefix() + ":l:localhost/" + code.toLowerCase(Locale.ROOT));
                }
            });
            Links.awaitUp(replica, "invalidations", true);
        }
    }

    /** All at once, so that one MGET has keys of several nodes. */
    private static void assertAllArrive(ServiceProcess replica, Map<String, String> urls) {
        Wait.forEach(
                List.copyOf(urls.keySet()),
                code -> assertThat(Links.raw(replica.port(), "GET /" + code + " HTTP/1.1\r\nHost: localhost\r\n"))
                        .contains(urls.get(code) + "\r\n"));
    }

    private static long keys(RedisGroup redis, String pattern) {
        return redis.nodes().stream()
                .mapToLong(node -> {
                    try (var connection = redis.connect(node)) {
                        return connection.keys(pattern).size();
                    }
                })
                .sum();
    }

    /** The services' sockets, each as its server's port and its id. */
    private static Set<String> clientsOfReplicas(RedisGroup redis) {
        Set<String> clients = new HashSet<>();
        for (Part replica : redis.replicas()) {
            try (var connection = redis.connect(replica)) {
                connection
                        .clientList(ClientType.NORMAL)
                        .lines()
                        .filter(client -> !client.contains("cmd=client"))
                        .forEach(client -> clients.add(replica.port() + client.substring(0, client.indexOf(' '))));
            }
        }
        return clients;
    }

    /** An announcement has a short deadline and may be lost on a busy machine, so the link is changed until one arrives. */
    private static void assertWithdrawalIsHeard(Waymark waymark, List<ServiceProcess> replicas) {
        Links links = new Links(waymark);
        replicas.forEach(replica -> Links.awaitUp(replica, "invalidations", true));
        Links.patiently().until(() -> {
            String code = links.make();
            assertThat(replicas).allMatch(replica -> Links.status(replica.port(), code) == 302);
            links.disable(code);
            return replicas.stream().allMatch(replica -> Links.status(replica.port(), code) == 403);
        });
    }
}
