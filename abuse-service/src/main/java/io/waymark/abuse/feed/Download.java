package io.waymark.abuse.feed;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import io.waymark.core.blocklist.Blocklist;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Reads a feed's source within a limit of time and size. */
final class Download extends FilterInputStream {
    private static final int SILENCE_MILLIS = 20_000;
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
            HttpURLConnection request = get(url);
            int status = request.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK) {
                return new Download(request.getInputStream(), request.getContentLengthLong());
            }
            String location = request.getHeaderField("Location");
            String retryAfter = request.getHeaderField("Retry-After");
            request.disconnect();
            if (!FeedRedirects.isRedirect(status)) {
                throw FeedFault.ofStatus(status, retryAfter);
            }
            url = FeedRedirects.next(url, location, followed);
        }
    }

    /** By {@code HttpURLConnection}, since the newer client has no timeout for a body that stalls. */
    private static HttpURLConnection get(URL url) throws IOException {
        HttpURLConnection request = (HttpURLConnection) url.openConnection();
        request.setInstanceFollowRedirects(false);
        request.setConnectTimeout(SILENCE_MILLIS);
        request.setReadTimeout(SILENCE_MILLIS);
        request.setRequestProperty("User-Agent", "Waymark/1 (URL shortener; threat feed reader)");
        request.setRequestProperty("Accept", "text/csv, text/plain, */*");
        return request;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        received += Math.max(count, 0);
        if (count < 0 && received < announced) {
            throw new IOException(new FeedFault("The download was cut short."));
        }
        if (Math.max(received, announced) > MOST_BYTES || elapsed.elapsed().compareTo(DEADLINE) > 0) {
            throw new IOException(new FeedFault("It is larger than 512 MB, or takes longer than 5 minutes."));
        }
        return count;
    }
}
