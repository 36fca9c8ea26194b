package io.waymark.analytics.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class LogLinesTest {
    @Test
    void concatenatedGzipFilesAreReadToTheEndHoweverTheyArrive() throws IOException {
        try (LogLines lines = new LogLines(new SequenceInputStream(gzip("one\n"), gzip("two")))) {
            assertThat(Arrays.asList(lines.next(), lines.next(), lines.next())).containsExactly("one", "two", null);
        }
    }

    @Test
    void anEndlessLineIsNotHeldInMemory() throws IOException {
        try (LogLines lines = new LogLines(gzip("x".repeat(1_000_000) + "\nnext\n"))) {
            assertThat(lines.next()).hasSize(LogLines.LONGEST_LINE + 1);
            assertThat(lines.next()).isEqualTo("next");
        }
    }

    private static InputStream gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return new ByteArrayInputStream(bytes.toByteArray());
    }
}
