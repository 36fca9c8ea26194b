package io.waymark.redirect.click;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What a redirect process leaves for the next one in its data folder. The file has a fixed size and is overwritten in
 * place, so that it can still be written when the disk is full.
 *
 * @param stopped the process ended in order, and so counted every click that it dropped
 * @param deliveredUntil each earlier click is in Kafka, or in {@code unreported}
 */
record Checkpoint(
        boolean stopped,
        long writtenAt,
        long deliveredUntil,
        long backlogBytes,
        @Nullable Loss unreported) {
    private static final int CHECKED_BYTES = 1 + 6 * Long.BYTES;
    private static final int BYTES = CHECKED_BYTES + Integer.BYTES;

    static Checkpoint read(Path file) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
        if (in.limit() < BYTES || in.getInt(CHECKED_BYTES) != checksum(in.array())) {
            throw new IOException(file + " is damaged");
        }
        boolean stopped = in.get() == 1;
        long writtenAt = in.getLong();
        long deliveredUntil = in.getLong();
        long backlogBytes = in.getLong();
        Loss loss = new Loss(in.getLong(), in.getLong(), in.getLong());
        return new Checkpoint(stopped, writtenAt, deliveredUntil, backlogBytes, loss.clicks() == 0 ? null : loss);
    }

    void write(Path file, boolean sync) throws IOException {
        Loss loss = unreported == null ? new Loss(0, 0, 0) : unreported;
        ByteBuffer out = ByteBuffer.allocate(BYTES)
                .put((byte) (stopped ? 1 : 0))
                .putLong(writtenAt)
                .putLong(deliveredUntil)
                .putLong(backlogBytes)
                .putLong(loss.clicks())
                .putLong(loss.from())
                .putLong(loss.to());
        out.putInt(checksum(out.array()));
        if (Files.notExists(file)) {
            Files.createDirectories(file.resolveSibling(""));
        }
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), sync ? "rwd" : "rw")) {
            open.write(out.array());
        }
    }

    private static int checksum(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, CHECKED_BYTES);
        return (int) crc.getValue();
    }
}
