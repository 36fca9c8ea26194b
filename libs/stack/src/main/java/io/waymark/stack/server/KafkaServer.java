package io.waymark.stack.server;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.Uuid;

/** A one-node Kafka cluster that syncs each write, since it has no replica to rely on. */
public final class KafkaServer extends ChildProcess {
    private final int controllerPort;
    private final Downloads downloads;
    private final String moreConfig;

    /** {@code moreConfig} is lines of server.properties, which win over the usual ones. */
    public KafkaServer(Ports ports, Folder folder, Lifetime lifetime, Downloads downloads, String moreConfig) {
        super("kafka", ports.of("kafka"), folder, lifetime);
        this.controllerPort = ports.of("kafka.controller");
        this.downloads = downloads;
        this.moreConfig = moreConfig;
    }

    @Override
    protected ProcessBuilder command() throws IOException {
        Files.writeString(
                dataFolder().resolve("server.properties"),
                """
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
                advertised.listeners=PLAINTEXT://%1$s
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@%2$s
                log.dirs=data
                log.flush.interval.messages=1
                log.cleaner.dedupe.buffer.size=8388608
                offsets.topic.num.partitions=1
                # Compacted early: after a crash, a long offsets log can stall every consumer group for minutes.
                offsets.topic.segment.bytes=1048576
                offsets.topic.replication.factor=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                group.initial.rebalance.delay.ms=0
                broker.heartbeat.interval.ms=500
                broker.session.timeout.ms=5000
                """.formatted(address(), HOST + ":" + controllerPort) + moreConfig);
        if (!Files.exists(dataFolder().resolve("data/meta.properties"))) {
            Programs.run(java(
                    "kafka.tools.StorageTool",
                    "format",
                    "--config=server.properties",
                    "--cluster-id=" + Uuid.randomUuid()));
        }
        return java("kafka.Kafka", "server.properties");
    }

    private ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(Programs.java(), "-Xmx384m"));
        command.addAll(Programs.LIGHT_JVM);
        command.addAll(List.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss",
                "-cp",
                downloads.kafka() + "/*"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(dataFolder().toFile());
    }

    @Override
    protected boolean answers() {
        if (Ports.isListening(port())) {
            try (Admin admin = Servers.kafkaAdmin(this)) {
                return !admin.describeCluster(new DescribeClusterOptions().timeoutMs(3_000))
                        .nodes()
                        .get()
                        .isEmpty();
            } catch (ExecutionException notYet) {
                return false;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return false;
    }
}
