package io.waymark.testkit;

import io.waymark.stack.installation.Storage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** An installation's Kafka topics, by their short names: {@code clicks} and {@code links}. */
public final class Topics {
    private final Storage storage;

    Topics(Storage storage) {
        this.storage = storage;
    }

    /** The topic's full name. */
    public String name(String topic) {
        return storage.name() + "." + topic;
    }

    /** An admin client, which the caller closes. */
    public Admin admin() {
        return storage.servers().kafkaAdmin();
    }

    /** Returns once the broker has the records. */
    public void send(String topic, byte[]... values) {
        send(name(topic), null, List.of(values));
    }

    public void sendTo(TopicPartition partition, byte[] value) {
        send(partition.topic(), partition.partition(), List.of(value));
    }

    private void send(String topic, @Nullable Integer partition, List<byte[]> values) {
        try (var producer = new KafkaProducer<>(connection(), new StringSerializer(), new ByteArraySerializer())) {
            var sent = values.stream()
                    .map(value -> producer.send(new ProducerRecord<>(topic, partition, null, value)))
                    .toList();
            for (var acknowledgement : sent) {
                acknowledgement.get();
            }
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("Cannot send to " + topic, e);
        }
    }

    /** Every record that the topic holds now. */
    public List<ConsumerRecord<String, byte[]>> readAll(String topic) {
        try (var consumer = new KafkaConsumer<>(connection(), new StringDeserializer(), new ByteArrayDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(name(topic)).stream()
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<ConsumerRecord<String, byte[]>> records = new ArrayList<>();
            while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
                consumer.poll(Duration.ofMillis(100)).forEach(records::add);
            }
            return records;
        }
    }

    private Map<String, Object> connection() {
        return Map.of(
                "bootstrap.servers",
                storage.servers().kafka().address(),
                "allow.auto.create.topics",
                false,
                "auto.offset.reset",
                "earliest",
                "fetch.max.wait.ms",
                20);
    }
}
