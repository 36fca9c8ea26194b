package io.waymark.core.click;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the clicks of one {@link ClickBatch}. It runs for every click of a viral link, so it avoids work that repeats. */
final class ClickWriter {
    private static final int LARGEST_CLICK = 5 + 8 * (4 + 3 * ClickBatch.LONGEST_TEXT);

    private final ByteBuffer buffer = ByteBuffer.allocate(4 * LARGEST_CLICK);
    private final Map<String, Integer> indexes;
    private final String[] lastText = new String[8];
    private final int[] lastIndex = new int[8];

    ClickWriter(int clicks) {
        indexes = new HashMap<>(Math.max(16, clicks * 2));
    }

    void write(List<Click> clicks, long atMillis, OutputStream out) throws IOException {
        for (Click click : clicks) {
            if (buffer.remaining() < LARGEST_CLICK) {
                drainTo(out);
            }
            buffer.putInt((int) (click.atMillis() - atMillis)).put((byte) click.signals());
            put(0, click.domain());
            put(1, click.code());
            put(2, click.workspace());
            put(3, click.campaign());
            put(4, click.address());
            put(5, click.userAgent());
            put(6, click.referrerHost());
            put(7, click.cdnCountry());
        }
        drainTo(out);
    }

    void writeRoutes(List<Click> clicks, OutputStream out) throws IOException {
        for (Click click : clicks) {
            if (buffer.remaining() < LARGEST_CLICK) {
                drainTo(out);
            }
            put(0, click.route());
        }
        drainTo(out);
    }

    private void put(int column, String text) {
        if (text.equals(lastText[column])) {
            buffer.putChar((char) lastIndex[column]);
            return;
        }
        int next = indexes.size();
        Integer earlier = indexes.putIfAbsent(text, next);
        lastText[column] = text;
        lastIndex[column] = earlier == null ? next : earlier;
        buffer.putChar((char) lastIndex[column]);
        if (earlier == null) {
            byte[] bytes = text.substring(0, Math.min(text.length(), ClickBatch.LONGEST_TEXT))
                    .getBytes(UTF_8);
            buffer.putChar((char) bytes.length).put(bytes);
        }
    }

    private void drainTo(OutputStream out) throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }
}
