package io.waymark.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.accesslog.LineReader;
import io.waymark.core.accesslog.LogFormat;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.DeflaterOutputStream;

/** The parsers of topic records, blocklist snapshots and access logs. */
public final class RecordFuzz {
    private RecordFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        // Random bytes never inflate, so they also go in as the body of a sound batch.
        for (byte[] record : List.of(input, asBatchBody(input))) {
            for (Consumer<byte[]> parser :
                    List.<Consumer<byte[]>>of(ClickBatch::decode, LinkEvent::decode, Blocklist::read)) {
                try {
                    parser.accept(record);
                } catch (IllegalArgumentException refused) {
                    // As documented.
                }
            }
        }
        for (LogFormat format : LogFormat.values()) {
            LineReader reader = format.reader();
            new String(input, UTF_8).lines().forEach(line -> {
                try {
                    reader.read(line);
                } catch (InvalidInputException refused) {
                    // As documented.
                }
            });
        }
    }

    private static byte[] asBatchBody(byte[] body) {
        ByteArrayOutputStream batch = new ByteArrayOutputStream();
        batch.writeBytes(ByteBuffer.allocate(41)
                .put((byte) 1)
                .putInt(25, 1)
                .putInt(37, 2)
                .array());
        try (OutputStream deflated = new DeflaterOutputStream(batch)) {
            deflated.write(body);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return batch.toByteArray();
    }
}
