package io.waymark.tools.drill;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** The way of the clicks from the spools through the topic to the stats. */
record Counting(Fleet fleet) {
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final int TOTALS_A_CALL = 100;

    /** Waits until the clicks made so far have been read by analytics, or the time is up. More may come meanwhile. */
    void awaitBacklog() {
        Map<TopicPartition, Long> ends = new HashMap<>();
        try (Admin kafka = storage().servers().kafkaAdmin()) {
            boolean read = fleet.of(Service.REDIRECT).stream()
                            .allMatch(replica -> Wait.until(LIMIT, () -> replica.metric("waymark_spool_bytes") == 0))
                    && (!fleet.isSplit()
                            || (Wait.until(LIMIT, () -> readEnds(kafka, ends))
                                    && Wait.until(LIMIT, () -> hasReached(kafka, ends))));
            if (!read) {
                System.err.println("Clicks were still on their way after " + LIMIT.toMinutes() + " minutes.");
            }
        }
    }

    void deleteTopic() {
        try (Admin kafka = storage().servers().kafkaAdmin()) {
            kafka.deleteTopics(List.of(topic())).all().get();
        } catch (ExecutionException | InterruptedException failure) {
            throw new StackException("The clicks topic could not be deleted.", failure);
        }
    }

    Map<String, Long> clicksOf(List<Journal.Link> links) {
        Map<String, Long> counted = new HashMap<>();
        for (List<Journal.Link> some : Lists.partition(links, TOTALS_A_CALL)) {
            Object asked = Map.of(
                    "links",
                    some.stream()
                            .map(link -> Map.of("domain", "localhost", "code", link.code()))
                            .toList());
            for (JsonNode total : Caller.answer(fleet.admin().json(analytics(), "POST", "/api/v1/stats/totals", asked))
                    .required("totals")) {
                counted.put(
                        total.required("code").asText(),
                        total.required("clicks").asLong()
                                + total.required("automated").asLong());
            }
        }
        return counted;
    }

    /**
     * Whether stats call the fault's range incomplete. They go by whole hours, so one fault's gap would answer for the
     * next. The coverage, which the sunset reads, has exact times, and must have a gap in this very range too.
     */
    boolean isIncomplete(Journal.Fault fault) {
        String range = "?from=" + Journal.instant(fault.began()) + "&to=" + Journal.instant(fault.ended());
        JsonNode stats = Caller.answer(fleet.admin().get(analytics(), "/api/v1/stats/workspace" + range));
        JsonNode coverage = Caller.answer(fleet.internal().get(analytics(), "/internal/v1/coverage" + range));
        return stats.required("incomplete").asBoolean()
                && coverage.findValuesAsText("reason").stream().anyMatch(reason -> !reason.equals("behind"));
    }

    private boolean readEnds(Admin kafka, Map<TopicPartition, Long> ends) {
        try {
            Map<TopicPartition, OffsetSpec> wanted =
                    kafka.describeTopics(List.of(topic())).allTopicNames().get().values().stream()
                            .flatMap(description -> description.partitions().stream())
                            .collect(Collectors.toMap(
                                    partition -> new TopicPartition(topic(), partition.partition()),
                                    partition -> OffsetSpec.latest()));
            kafka.listOffsets(wanted).all().get().forEach((partition, end) -> ends.put(partition, end.offset()));
            return true;
        } catch (ExecutionException | InterruptedException notYet) {
            return false;
        }
    }

    private boolean hasReached(Admin kafka, Map<TopicPartition, Long> ends) {
        try {
            Map<TopicPartition, OffsetAndMetadata> committed = kafka.listConsumerGroupOffsets(
                            storage().name() + ".analytics")
                    .partitionsToOffsetAndMetadata()
                    .get();
            return ends.entrySet().stream()
                    .allMatch(end -> committed
                                    .getOrDefault(end.getKey(), new OffsetAndMetadata(0))
                                    .offset()
                            >= end.getValue());
        } catch (ExecutionException | InterruptedException notYet) {
            return false;
        }
    }

    private ServiceProcess analytics() {
        return fleet.of(Service.ANALYTICS).get(0);
    }

    private String topic() {
        return storage().name() + ".clicks";
    }

    private Storage storage() {
        return fleet.storage();
    }
}
