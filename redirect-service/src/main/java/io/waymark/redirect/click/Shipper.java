package io.waymark.redirect.click;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.core.click.ClickBatch;
import io.waymark.platform.KafkaTimeouts;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sends the backlog and reports of losses to Kafka, on a thread of its own, and removes only what every in-sync broker has. */
final class Shipper {
    private static final Logger LOG = Logger.getLogger(Shipper.class);
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration METADATA_TIMEOUT = Duration.ofSeconds(1);

    private final Backlog backlog;
    private final Map<String, Object> kafka;
    private final String topic;
    private final Losses losses;
    private final LossJournal journal;
    private final ClickClock clock;
    private final Counter shipped;
    private final Thread thread = new Thread(this::run, "click-shipper");
    private @Nullable Producer<byte[], byte[]> producer;
    private volatile boolean kafkaIsUp = true;
    private volatile boolean stopping;

    Shipper(
            Backlog backlog,
            Map<String, Object> kafka,
            String topic,
            Losses losses,
            LossJournal journal,
            ClickClock clock,
            MeterRegistry metrics) {
        this.backlog = backlog;
        this.kafka = KafkaTimeouts.forProducer(kafka, REQUEST_TIMEOUT, METADATA_TIMEOUT);
        this.kafka.put(ProducerConfig.ACKS_CONFIG, "all");
        this.kafka.putIfAbsent(ProducerConfig.BUFFER_MEMORY_CONFIG, 8 << 20);
        this.topic = topic;
        this.losses = losses;
        this.journal = journal;
        this.clock = clock;
        this.shipped = metrics.counter("waymark.clicks.shipped");
        Gauge.builder("waymark.dependency.up", () -> kafkaIsUp ? 1 : 0)
                .tag("name", "kafka")
                .register(metrics);
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    void wake() {
        LockSupport.unpark(thread);
    }

    /** Returns when the backlog is empty or the time is up. */
    void drain(Duration timeout) {
        stopping = true;
        wake();
        Uninterruptibles.joinUninterruptibly(thread, timeout);
        thread.interrupt();
        Uninterruptibles.joinUninterruptibly(thread, RETRY);
    }

    private void run() {
        try {
            while (true) {
                boolean last = stopping;
                List<Backlog.Batch> batches = backlog.read();
                Deque<Backlog.Batch> unsent = new ArrayDeque<>(batches);
                while (awaitsClock(batches) || !trySend(unsent)) {
                    backlog.sync();
                    Thread.sleep(RETRY.toMillis());
                }
                if (!batches.isEmpty() && clock.isSet()) {
                    journal.delivered(Math.min(
                            clock.now(),
                            ClickBatch.timeOf(clock.corrected(batches.get(0).bytes()))));
                }
                backlog.removeRead();
                if (backlog.bytes() == 0) {
                    if (!last) {
                        LockSupport.parkNanos(RETRY.toNanos());
                    } else if (journal.unreported() == null) {
                        return;
                    }
                }
            }
        } catch (InterruptedException outOfTime) {
            LOG.warnf("Stopping with %d bytes of clicks that Kafka doesn't have", backlog.bytes());
        }
    }

    /** Clicks that the machine's clock has dated wait for the database's, unless the process is about to end. */
    private boolean awaitsClock(List<Backlog.Batch> batches) {
        return !clock.isSet() && !stopping && batches.stream().anyMatch(batch -> clock.isProvisional(batch.bytes()));
    }

    /** Removes from {@code unsent} what Kafka took. The client is made here because an unknown host name fails it. */
    private boolean trySend(Deque<Backlog.Batch> unsent) throws InterruptedException {
        Loss loss = clock.isSet() || stopping ? journal.unreported() : null;
        if (unsent.isEmpty() && loss == null) {
            return true;
        }
        try {
            if (producer == null) {
                producer = new KafkaProducer<>(kafka, new ByteArraySerializer(), new ByteArraySerializer());
            }
            // Fails once, where each send would wait for the topic's metadata in turn.
            producer.partitionsFor(topic);
            if (loss != null) {
                producer.send(record(journal.report(loss).encode())).get();
                journal.reported(loss);
            }
            List<Future<RecordMetadata>> sends = new ArrayList<>();
            for (Backlog.Batch batch : unsent) {
                sends.add(producer.send(record(clock.corrected(batch.bytes()))));
            }
            for (Future<RecordMetadata> send : sends) {
                confirm(send, unsent.element());
                unsent.remove();
            }
            report(null);
            return true;
        } catch (ExecutionException | RuntimeException failure) {
            report(Throwables.getRootCause(failure));
            // An idempotent producer can end up in a state that it never leaves.
            if (producer != null && failure instanceof ExecutionException) {
                producer.close(Duration.ZERO);
                producer = null;
            }
            return false;
        }
    }

    /**
     * Kafka refuses a record whose timestamp is ahead, and deletes one early whose timestamp is behind. The producer would
     * take it from the machine's clock. Until the clock is set, a batch of an earlier process may know better.
     */
    private ProducerRecord<byte[], byte[]> record(byte[] batch) {
        long timestamp = clock.isSet() ? clock.now() : Math.max(clock.now(), ClickBatch.timeOf(batch));
        return new ProducerRecord<>(topic, null, timestamp, null, batch);
    }

    private void confirm(Future<RecordMetadata> send, Backlog.Batch batch)
            throws ExecutionException, InterruptedException {
        try {
            send.get();
            shipped.increment(batch.clicks());
        } catch (ExecutionException failure) {
            if (!(failure.getCause() instanceof RecordTooLargeException)) {
                throw failure;
            }
            losses.add(Losses.Reason.REFUSED_BY_KAFKA, batch.clicks());
        }
    }

    private void report(@Nullable Throwable failure) {
        if (kafkaIsUp && failure != null) {
            LOG.warnf("Kafka is not answering, so clicks are kept for later: %s", failure);
        } else if (!kafkaIsUp && failure == null) {
            LOG.info("Kafka is answering again");
        }
        kafkaIsUp = failure == null;
    }
}
