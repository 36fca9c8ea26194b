package io.waymark.testkit;

import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.model.PortBinding;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Realm;
import io.waymark.stack.server.Servers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.builder.Transferable;

/** A server in a container, for {@code mvn verify -Dtestcontainers}. Its host port is fixed, to survive restarts. */
final class ContainerServer implements Part {
    private final String name;
    private final int port = Ports.free();
    private final GenericContainer<?> container;
    private final String readyLine;

    private ContainerServer(String name, String image, int innerPort, String readyLine) {
        this.name = name;
        this.readyLine = readyLine;
        container = new GenericContainer<>(image);
        container.addExposedPort(innerPort);
        container.withCreateContainerCmdModifier(create -> requireNonNull(create.getHostConfig())
                .withPortBindings(PortBinding.parse(address() + ":" + innerPort)));
        container.withStartupTimeout(Duration.ofMinutes(4));
    }

    static Servers all(Secrets secrets) {
        var postgres = new ContainerServer("postgres", "postgres:18", 5432, "listening on IPv4 address");
        var redis = new ContainerServer("redis", "redis:7.4", 6379, "Ready to accept connections");
        var kafka = new ContainerServer("kafka", "apache/kafka:4.1.2", 9092, "Kafka Server started");
        var oidc = new ContainerServer("oidc", "quay.io/keycloak/keycloak:26.7.3", 8080, "Listening on:");
        Servers servers = new Servers(postgres, redis, kafka, oidc, secrets);

        postgres.container
                .withEnv("POSTGRES_PASSWORD", servers.postgresPassword())
                .withCommand("postgres", "--max_connections=400");
        redis.container.withCommand("redis-server", "--save", "", "--requirepass", servers.redisPassword());
        kafka.container.withEnv(Map.of(
                "KAFKA_NODE_ID", "1",
                "KAFKA_PROCESS_ROLES", "broker,controller",
                "KAFKA_LISTENERS", "PLAINTEXT://:9092,CONTROLLER://:9093",
                "KAFKA_ADVERTISED_LISTENERS", "PLAINTEXT://" + kafka.address(),
                "KAFKA_CONTROLLER_LISTENER_NAMES", "CONTROLLER",
                "KAFKA_CONTROLLER_QUORUM_VOTERS", "1@localhost:9093",
                "KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR", "1",
                "KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS", "0"));
        try {
            oidc.container
                    .withEnv(servers.realm().importEnvironment())
                    .withCopyToContainer(
                            Transferable.of(Realm.definition()), "/opt/keycloak/data/import/waymark-realm.json")
                    .withCommand("start-dev", "--import-realm", "--hostname=http://" + oidc.address());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return servers;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int port() {
        return port;
    }

    @Override
    public boolean isRunning() {
        return container.isRunning();
    }

    @Override
    public void start() {
        if (isRunning()) {
            return;
        }
        long earlier = timesReady();
        if (container.getContainerId() == null) {
            container.start();
        } else {
            docker().startContainerCmd(container.getContainerId()).exec();
        }
        await(name).atMost(Duration.ofMinutes(4)).until(() -> timesReady() > earlier);
    }

    private long timesReady() {
        return container
                .getLogs()
                .lines()
                .filter(line -> line.contains(readyLine))
                .count();
    }

    @Override
    public void stop() {
        if (isRunning()) {
            docker().stopContainerCmd(container.getContainerId()).exec();
        }
    }

    @Override
    public void kill() {
        if (isRunning()) {
            docker().killContainerCmd(container.getContainerId()).exec();
            await(name).until(() -> !isRunning());
        }
    }

    @Override
    public void freeze() {
        docker().pauseContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void thaw() {
        if (isRunning()
                && Boolean.TRUE.equals(
                        container.getCurrentContainerInfo().getState().getPaused())) {
            docker().unpauseContainerCmd(container.getContainerId()).exec();
        }
    }

    private static DockerClient docker() {
        return DockerClientFactory.lazyClient();
    }
}
