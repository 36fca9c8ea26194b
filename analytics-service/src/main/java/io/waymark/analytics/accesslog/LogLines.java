package io.waymark.analytics.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of an upload, plain or gzipped, each held to a limit. */
final class LogLines implements Closeable {
    static final int LONGEST_LINE = 64 * 1024;

    private final Reader text;
    private final char[] buffer = new char[8192];
    private int next;
    private int filled;

    LogLines(InputStream body) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(body, 2) {
            /** The gzip reader takes "none available" for the end, and would drop the rest of concatenated files. */
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] start = bytes.readNBytes(2);
        bytes.unread(start);
        boolean gzipped = Arrays.equals(start, new byte[] {0x1f, (byte) 0x8b});
        text = new InputStreamReader(gzipped ? new GZIPInputStream(bytes, 8192) : bytes, UTF_8);
    }

    /** Null at the end. A line past the limit comes back cut to one character more than it. */
    @Nullable
    String next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (next < filled || fill()) {
            char character = buffer[next++];
            if (character == '\n') {
                return line.toString();
            }
            if (line.length() <= LONGEST_LINE) {
                line.append(character);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() throws IOException {
        next = 0;
        filled = text.read(buffer);
        return filled > 0;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
