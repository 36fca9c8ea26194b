package io.waymark.cli.drill;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Servers;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Two replicas of each of the five services, on a throw-away installation. */
final class Fleet {
    static final List<Service> SERVICES =
            List.of(Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT);

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int TOTALS_A_CALL = 100;

    private final Installation installation;
    private final String token;
    private final Map<Service, List<ServiceProcess>> replicas = new EnumMap<>(Service.class);

    Fleet(Installation installation) {
        this.installation = installation;
        this.token = servers().realm().token("admin");
        for (Service service : SERVICES) {
            replicas.put(service, List.of(installation.service(service), installation.newReplica(service)));
            of(service)
                    .forEach(replica -> replica.withJvmOptions(Programs.LIGHT_JVM.toArray(String[]::new))
                            .withJvmOptions("-Xmx256m"));
        }
    }

    void start() {
        SERVICES.forEach(service -> Wait.forEach(of(service), ServiceProcess::start));
    }

    List<ServiceProcess> of(Service service) {
        return requireNonNull(replicas.get(service));
    }

    /** The three servers, and one replica of each service. */
    List<Part> targets(Random random) {
        List<Part> parts = new ArrayList<>(
                List.of(servers().postgres(), servers().redis(), servers().kafka()));
        SERVICES.forEach(service -> parts.add(of(service).get(random.nextInt(2))));
        return parts;
    }

    /** Throws {@link StackException} unless the answer is a success. */
    JsonNode call(ServiceProcess replica, String method, String path, Object body, Duration deadline) {
        try {
            return JSON.readTree(Http.send(Http.request(replica.url() + path)
                    .timeout(deadline)
                    .header("Authorization", "Bearer " + token)
                    .header("Content-Type", "application/json")
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))));
        } catch (IOException unreadable) {
            throw new StackException(path + " did not answer with JSON.", unreadable);
        }
    }

    /** Asks for a page and drops it: only the work that it causes matters. */
    void read(ServiceProcess replica, String path, Duration deadline) {
        Http.send(Http.request(replica.url() + path).timeout(deadline).header("Authorization", "Bearer " + token));
    }

    Map<String, Long> countedClicks(List<Journal.Link> links) {
        Map<String, Long> counted = new HashMap<>();
        for (List<Journal.Link> some : Lists.partition(links, TOTALS_A_CALL)) {
            Object asked = Map.of(
                    "links",
                    some.stream()
                            .map(link -> Map.of("domain", "localhost", "code", link.code()))
                            .toList());
            for (JsonNode total : call(
                            of(Service.ANALYTICS).get(0), "POST", "/api/v1/stats/totals", asked, Duration.ofSeconds(30))
                    .required("totals")) {
                counted.put(
                        total.required("code").asText(),
                        total.required("clicks").asLong()
                                + total.required("automated").asLong());
            }
        }
        return counted;
    }

    boolean analyticsHasCaughtUp() {
        String topic = installation.storage().name() + ".clicks";
        try (Admin kafka = servers().kafkaAdmin()) {
            Map<TopicPartition, OffsetAndMetadata> committed = kafka.listConsumerGroupOffsets(
                            installation.storage().name() + ".analytics")
                    .partitionsToOffsetAndMetadata()
                    .get();
            Map<TopicPartition, OffsetSpec> ends =
                    kafka.describeTopics(List.of(topic)).allTopicNames().get().values().stream()
                            .flatMap(description -> description.partitions().stream())
                            .collect(Collectors.toMap(
                                    partition -> new TopicPartition(topic, partition.partition()),
                                    partition -> OffsetSpec.latest()));
            return kafka.listOffsets(ends).all().get().entrySet().stream()
                    .allMatch(end -> committed
                                    .getOrDefault(end.getKey(), new OffsetAndMetadata(0))
                                    .offset()
                            >= end.getValue().offset());
        } catch (ExecutionException | InterruptedException notYet) {
            return false;
        }
    }

    Set<String> storedCodes() throws SQLException {
        try (Connection mapping = connectToMapping();
                Statement query = mapping.createStatement();
                ResultSet rows = query.executeQuery("SELECT code FROM link")) {
            Set<String> codes = new HashSet<>();
            while (rows.next()) {
                codes.add(rows.getString(1));
            }
            return codes;
        }
    }

    Connection connectToMapping() throws SQLException {
        return servers().connectAsSuperuser(installation.storage().databaseName(Database.MAPPING));
    }

    private Servers servers() {
        return installation.storage().servers();
    }
}
