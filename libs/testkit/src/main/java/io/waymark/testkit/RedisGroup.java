package io.waymark.testkit;

import static org.awaitility.Awaitility.await;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.RedisServer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.util.SafeEncoder;

/** Several Redis servers that act as one. Pass {@link #settings} to {@link Waymark#with}. */
public final class RedisGroup implements AutoCloseable {
    private static final int SLOTS = 16_384;
    private static final int CLUSTER_NODES = 3;

    private final Folder folder = new Folder(TestServers.OUTPUT.resolve("redis-" + Secrets.randomHex(4)));
    private final String password = Secrets.randomHex(16);
    private final List<Part> nodes = new ArrayList<>();
    private final List<Part> entrances = new ArrayList<>();
    private final String mode;

    private RedisGroup(String mode) {
        this.mode = mode;
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** A Redis Cluster of three masters. */
    public static RedisGroup cluster() {
        return cluster(0);
    }

    /** A Redis Cluster of three masters, each with a replica. */
    public static RedisGroup clusterWithReplicas() {
        return cluster(CLUSTER_NODES);
    }

    private static RedisGroup cluster(int replicas) {
        RedisGroup group = new RedisGroup("cluster");
        int firstBus = Ports.free();
        for (int i = 0; i < CLUSTER_NODES + replicas; i++) {
            // Clients are told of a replica only once it has replicated something, if only a ping.
            Part node = group.start("""
                    cluster-enabled yes
                    cluster-port %d
                    masterauth %s
                    repl-diskless-sync-delay 0
                    repl-ping-replica-period 1
                    """.formatted(i == 0 ? firstBus : Ports.free(), group.password));
            group.nodes.add(node);
            try (Jedis redis = group.connect(node)) {
                if (i < CLUSTER_NODES) {
                    redis.clusterAddSlotsRange(i * SLOTS / CLUSTER_NODES, (i + 1) * SLOTS / CLUSTER_NODES - 1);
                    group.entrances.add(node);
                }
                redis.sendCommand(
                        Protocol.Command.CLUSTER,
                        "MEET",
                        Part.HOST,
                        Integer.toString(group.nodes.get(0).port()),
                        Integer.toString(firstBus));
            }
        }
        group.nodes.forEach(node -> group.awaitReport(node, Jedis::clusterInfo, "cluster_state:ok"));
        for (int i = 0; i < replicas; i++) {
            try (Jedis master = group.connect(group.nodes.get(i));
                    Jedis replica = group.connect(group.nodes.get(CLUSTER_NODES + i))) {
                replica.clusterReplicate(master.clusterMyId());
            }
        }
        for (Part replica : group.replicas()) {
            group.entrances.forEach(master -> group.awaitReport(
                    master,
                    redis -> SafeEncoder.encodeObject(redis.sendCommand(Protocol.Command.CLUSTER, "SLOTS"))
                            .toString(),
                    ", " + replica.port() + ","));
        }
        return group;
    }

    /** The nodes of a cluster that started as replicas. */
    public List<Part> replicas() {
        return List.copyOf(nodes.subList(CLUSTER_NODES, nodes.size()));
    }

    /** A master named {@code mymaster}, its replica, and a sentinel that fails over after a second. */
    public static RedisGroup sentinel() {
        RedisGroup group = new RedisGroup("sentinel");
        String replication = "repl-diskless-sync-delay 0\nmasterauth " + group.password;
        Part master = group.start(replication);
        Part replica = group.start(replication + "\nreplicaof " + Part.HOST + " " + master.port());
        group.nodes.addAll(List.of(master, replica));
        group.awaitReport(replica, Jedis::info, "master_link_status:up");
        Part sentinel = group.start("""
                sentinel monitor mymaster %s %d 1
                sentinel auth-pass mymaster %s
                sentinel down-after-milliseconds mymaster 1000
                """.formatted(Part.HOST, master.port(), group.password));
        group.entrances.add(sentinel);
        group.awaitReport(sentinel, Jedis::info, "slaves=1");
        return group;
    }

    public Map<String, String> settings() {
        String urls =
                entrances.stream().map(node -> RedisServer.url(node, password)).collect(Collectors.joining(","));
        return Map.of("WAYMARK_REDIS_MODE", mode, "WAYMARK_REDIS_URL", urls);
    }

    /** The servers that hold data. Under a sentinel, the first starts as the master. */
    public List<Part> nodes() {
        return List.copyOf(nodes);
    }

    /** A connection, which the caller closes. */
    public Jedis connect(Part node) {
        return new Jedis(URI.create(RedisServer.url(node, password)));
    }

    private Part start(String config) {
        int port = Ports.free();
        Part server = new RedisServer(
                "redis-" + port,
                port,
                folder,
                Lifetime.ATTACHED,
                password,
                TestServers.get().downloads(),
                config);
        server.start();
        return server;
    }

    private void awaitReport(Part node, Function<Jedis, String> report, String expected) {
        try (Jedis connection = connect(node)) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> report.apply(connection).contains(expected));
        }
    }

    @Override
    public void close() {
        folder.killAll();
    }
}
