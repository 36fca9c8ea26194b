package io.waymark.abuse.feed;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.outbound.OutboundHttp;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import okhttp3.Request;
import okhttp3.Response;

/** Reads a feed's source within a limit of time and size. */
final class Download extends FilterInputStream {
    private static final Duration SILENCE = Duration.ofSeconds(20);
    private static final Duration DEADLINE = Duration.ofMinutes(5);
    private static final long MOST_BYTES = 512L << 20;

    private final Stopwatch elapsed = Stopwatch.createStarted();
    private final long announced;
    private long received;

    private Download(InputStream body, long announced) {
        super(body);
        this.announced = announced;
    }

    static Blocklist parse(String source, FeedParser parser) throws FeedFault {
        try (InputStream bytes = open(source)) {
            return parser.parse(bytes);
        } catch (IOException | UncheckedIOException | IllegalArgumentException failure) {
            // Only our own messages are safe: the JDK's quote the URL.
            Throwable cause = Throwables.getRootCause(failure);
            throw new FeedFault(
                    cause instanceof FeedFault fault
                            ? String.valueOf(fault.getMessage())
                            : "It can't be read: " + cause.getClass().getSimpleName() + ".");
        }
    }

    private static InputStream open(String source) throws IOException, FeedFault {
        if (!source.matches("(?i)https?://.*")) {
            return new Download(
                    Files.newInputStream(source.startsWith("file:") ? Path.of(URI.create(source)) : Path.of(source)),
                    -1);
        }
        URL url = URI.create(source).toURL();
        for (int followed = 0; ; followed++) {
            Response answer = get(url);
            int status = answer.code();
            if (status == 200) {
                return new Download(answer.body().byteStream(), answer.body().contentLength());
            }
            answer.close();
            if (!FeedRedirects.isRedirect(status)) {
                throw FeedFault.ofStatus(status, answer.header("Retry-After"));
            }
            url = FeedRedirects.next(url, answer.header("Location"), followed);
        }
    }

    private static Response get(URL url) throws IOException {
        Request request = new Request.Builder()
                .url(url)
                .header("User-Agent", "Waymark/1 (URL shortener; threat feed reader)")
                .header("Accept", "text/csv, text/plain, */*")
                .build();
        return OutboundHttp.streaming(SILENCE).build().newCall(request).execute();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count;
        try {
            count = in.read(buffer, offset, length);
        } catch (ProtocolException | EOFException endedEarly) {
            throw new IOException(new FeedFault("The download was cut short."));
        }
        received += Math.max(count, 0);
        if (Math.max(received, announced) > MOST_BYTES || elapsed.elapsed().compareTo(DEADLINE) > 0) {
            throw new IOException(new FeedFault("It is larger than 512 MB, or takes longer than 5 minutes."));
        }
        return count;
    }
}
