package io.waymark.redirect.click;

import io.waymark.core.click.ClickBatch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A spool file is a row of frames: the mark {@code WMS1}, the payload's length, its number of clicks, a CRC-32C of those
 * two and the payload, and the payload, a {@link ClickBatch}. Numbers are four bytes, big-endian. After damage, reading
 * goes on at the next mark, so a torn write or a bad block costs only its own batches.
 */
final class SpoolFormat {
    private static final int MARK = 0x574D5331;
    private static final int HEADER_BYTES = 16;

    private SpoolFormat() {}

    /** {@code lostClicks} is at least one for each damaged stretch, whose own count may be unreadable. */
    record Contents(List<Backlog.Batch> batches, long lostClicks) {}

    static byte[] frame(Backlog.Batch batch) {
        ByteBuffer frame = ByteBuffer.allocate(HEADER_BYTES + batch.bytes().length);
        frame.putInt(MARK)
                .putInt(batch.bytes().length)
                .putInt(batch.clicks())
                .putInt(0)
                .put(batch.bytes());
        frame.putInt(12, checksum(frame.array(), 0, batch.bytes().length));
        return frame.array();
    }

    static Contents read(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        List<Backlog.Batch> batches = new ArrayList<>();
        long lost = 0;
        boolean inDamage = false;
        for (int at = 0; at < file.length; ) {
            boolean marked = file.length - at >= HEADER_BYTES && in.getInt(at) == MARK;
            int length = marked ? in.getInt(at + 4) : -1;
            if (length >= 0
                    && length <= file.length - at - HEADER_BYTES
                    && in.getInt(at + 12) == checksum(file, at, length)) {
                batches.add(new Backlog.Batch(
                        Arrays.copyOfRange(file, at + HEADER_BYTES, at + HEADER_BYTES + length), in.getInt(at + 8)));
                at += HEADER_BYTES + length;
                inDamage = false;
                continue;
            }
            if (marked || !inDamage) {
                lost += marked ? Math.max(1, Math.min(in.getInt(at + 8), ClickBatch.MOST_CLICKS)) : 1;
            }
            inDamage = true;
            at++;
        }
        return new Contents(batches, lost);
    }

    private static int checksum(byte[] bytes, int frameStart, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, frameStart + 4, 8);
        crc.update(bytes, frameStart + HEADER_BYTES, length);
        return (int) crc.getValue();
    }
}
