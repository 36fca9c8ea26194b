package io.waymark.messaging;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import io.waymark.core.click.ClickRecord;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecords;

/** Takes a poll of the clicks topic to the seam. */
public final class ClickRecords {
    private ClickRecords() {}

    public static List<ClickRecord> of(ConsumerRecords<byte[], byte[]> records) {
        return Streams.stream(records)
                .map(record -> new ClickRecord(
                        requireNonNullElse(record.value(), new byte[0]),
                        record.timestamp(),
                        record.partition(),
                        record.offset()))
                .toList();
    }
}
