package io.waymark.messaging;

import io.quarkus.arc.Unremovable;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.reactive.messaging.PublisherDecorator;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import io.waymark.worker.Workers;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.eclipse.microprofile.reactive.messaging.Message;

/**
 * Lets incoming channels ride out outages, where the connector would give up for good: if its client can't be made at the
 * first attempt, or if a batch is not acknowledged.
 */
@Singleton
@Unremovable
public final class IncomingChannels implements PublisherDecorator {
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final Duration WATCH_EVERY = Duration.ofSeconds(15);

    private final Map<String, CompletableFuture<Void>> opened = new ConcurrentHashMap<>();
    private final Workers workers;

    private final Provider<KafkaClientService> clients;

    IncomingChannels(Workers workers, Provider<KafkaClientService> clients) {
        this.workers = workers;
        this.clients = clients;
    }

    /**
     * Starts the channel once its topic has partitions, and never before. Kafka is then asked again and again, since to a
     * consumer one that is down looks like a quiet topic.
     *
     * @param askPartitions how many the topic has, or 0 if it is missing. What it throws counts as a failure of the task.
     */
    public void openWhen(String channel, String task, IntSupplier askPartitions) {
        workers.repeat(task, () -> {
            int partitions = askPartitions.getAsInt();
            if (partitions == 0) {
                return RETRY;
            }
            boolean wasOpen = !opening(channel).complete(null);
            if (wasOpen) {
                KafkaClientService kafka = clients.get();
                kafka.getConsumerChannels().stream()
                        .filter(copy -> originalOf(copy).equals(channel))
                        .flatMap(copy -> kafka.getConsumers(copy).stream())
                        .forEach(consumer -> AddedPartitions.find(consumer, partitions));
            }
            return WATCH_EVERY;
        });
    }

    /** Runs blocking work for a batch, again and again until it succeeds. Return this from the channel's method. */
    public Uni<Void> untilDone(String task, Runnable work) {
        return Uni.createFrom()
                .voidItem()
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(work)
                .onFailure()
                .invoke(failure -> workers.failed(task, failure))
                .onFailure()
                .retry()
                .withBackOff(RETRY, RETRY)
                .indefinitely();
    }

    @Override
    public Multi<? extends Message<?>> decorate(
            Multi<? extends Message<?>> records, List<String> channels, boolean fromConnector) {
        if (!fromConnector) {
            return records;
        }
        CompletableFuture<Void> opening = opening(originalOf(channels.get(0)));
        return Uni.createFrom().completionStage(opening::copy).onItem().transformToMulti(open -> records);
    }

    /** With concurrency, the copies of a channel are named clicks$1 and so on. */
    private static String originalOf(String channel) {
        return channel.replaceFirst("\\$\\d+$", "");
    }

    private CompletableFuture<Void> opening(String channel) {
        return opened.computeIfAbsent(channel, first -> new CompletableFuture<>());
    }
}
