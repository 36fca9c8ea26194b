package io.waymark.core.click;

/**
 * An encoded {@link ClickBatch} on its way to be counted.
 *
 * @param timestamp when it was handed on, by the database's clock
 * @param partition with {@code offset}, where Kafka keeps it; both are -1 before that
 */
public record ClickRecord(byte[] batch, long timestamp, int partition, long offset) {
    public static ClickRecord unsent(byte[] batch, long timestamp) {
        return new ClickRecord(batch, timestamp, -1, -1);
    }
}
