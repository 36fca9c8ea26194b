package io.waymark.system.stats;

import static io.waymark.system.stats.TestLink.soon;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.KafkaServer;
import io.waymark.stack.server.Servers;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A broker that makes no topic by itself and refuses topic settings, with the timeout that Event Hubs asks for. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("split")
@Tag("long")
class ManagedKafkaIT {
    private static KafkaServer kafka;
    private static Waymark waymark;
    private static TestLink link;

    @BeforeAll
    static void install(@TempDir Path temporary) throws IOException {
        Folder folder = new Folder(temporary);
        kafka = new KafkaServer(new Ports(folder), folder, Lifetime.ATTACHED, kafkaWithPolicy(temporary), """
                auto.create.topics.enable=false
                create.topic.policy.class.name=%1$s
                alter.config.policy.class.name=%1$s
                """.formatted(
                        RefusingPolicy.class.getName()));
        kafka.start();
        waymark = Waymark.with(Map.of(
                        "WAYMARK_KAFKA_SERVERS", kafka.address(),
                        "KAFKA_REQUEST_TIMEOUT_MS", "60000",
                        "WAYMARK_LINK_EVENTS_RETENTION", "1d",
                        // Each client then logs its settings.
                        "JAVA_TOOL_OPTIONS", "'-Dquarkus.log.category.\"org.apache.kafka.common.config\".level=INFO'"))
                .start(Service.CREATE, Service.ANALYTICS, Service.REDIRECT);
        link = TestLink.of(waymark, User.fresh());
        waymark.visitor().get("/" + link.code()).then().statusCode(302);
    }

    /** The jars of the shared broker, and one more. */
    private static Downloads kafkaWithPolicy(Path folder) throws IOException {
        ChildProcess shared = (ChildProcess) Waymark.shared().servers().kafka();
        List<String> arguments =
                List.of(shared.process().orElseThrow().info().arguments().orElseThrow());
        Path jars = Path.of(arguments.get(arguments.indexOf("-cp") + 1)).getParent();
        Path copy = Files.createDirectories(folder.resolve("programs").resolve(jars.getFileName()));
        for (Path jar : Folder.list(jars)) {
            Files.copy(jar, copy.resolve(jar.getFileName()));
        }
        String name = RefusingPolicy.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(copy.resolve("policy.jar")));
                InputStream policy = RefusingPolicy.class.getResourceAsStream("/" + name)) {
            jar.putNextEntry(new JarEntry(name));
            policy.transferTo(jar);
        }
        return new Downloads(copy.getParent());
    }

    @AfterAll
    static void remove() {
        try {
            if (waymark != null) {
                waymark.close();
            }
        } finally {
            kafka.kill();
        }
    }

    @Test
    @Order(1)
    void clicksAreCountedAndLinkEventsSentWithAWarningForWhatWasRefused() {
        link.awaitCounts(1, 0);
        soon().until(() -> waymark.service(Service.CREATE).metric("waymark_outbox_relayed_total") > 0);

        assertThat(warnings(Service.ANALYTICS))
                .anyMatch(line -> line.contains("segment.ms=3600000") && line.contains("full IP addresses"))
                .anyMatch(line -> line.contains("replication factor of 1"))
                .noneMatch(line -> line.contains("retention.ms="));
        assertThat(warnings(Service.CREATE))
                .anyMatch(line -> line.contains("retention.ms=86400000"))
                .anyMatch(line -> line.contains("replication factor of 1"));
        assertThat(waymark.service(Service.ANALYTICS).metric("waymark_topic_warnings"))
                .isEqualTo(2);
    }

    @Test
    @Order(2)
    void everyClientHasTheOperatorsRequestTimeout() {
        for (Service service : List.of(Service.CREATE, Service.ANALYTICS, Service.REDIRECT)) {
            ServiceProcess process = waymark.service(service);
            assertThat(process.log().lines().map(String::strip).filter(line -> line.startsWith("request.timeout.ms")))
                    .as(process.name())
                    .containsOnly("request.timeout.ms = 60000");
        }
    }

    @Test
    @Order(3)
    void aTopicThatTheOperatorMadeIsReadThoughItsRetentionCannotBeSet() throws Exception {
        String topic = waymark.topics().name("clicks");
        ServiceProcess analytics = waymark.service(Service.ANALYTICS);
        analytics.stop();
        try (Admin admin = Servers.kafkaAdmin(kafka)) {
            admin.deleteTopics(List.of(topic)).all().get();
            admin.createTopics(List.of(new NewTopic(topic, 6, (short) 1))).all().get();
        }
        analytics.with("WAYMARK_STATS_TOPIC_RETENTION", "1h").start();
        waymark.visitor().get("/" + link.code()).then().statusCode(302);

        assertThat(link.awaitCounts(2, 0).getBoolean("incomplete")).isTrue();
        assertThat(warnings(Service.ANALYTICS))
                .anyMatch(line -> line.contains("retention.ms=3600000")
                        && line.contains("It is 604800000")
                        && line.contains("privacy"));
    }

    private static List<String> warnings(Service service) {
        return waymark.service(service)
                .log()
                .lines()
                .filter(line -> line.contains("WARN"))
                .toList();
    }
}
