package io.waymark.api.admission;

import static java.util.Objects.requireNonNull;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.problem.BodyLimits;
import io.waymark.contract.problem.ProblemException;
import io.waymark.platform.http.LimitedBody;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, received whole before its route runs: a small one in memory, a larger one in a file. It is received on
 * the request's event loop, which pauses the request while a worker writes a part.
 */
public final class SpooledBody {
    private static final Logger LOG = Logger.getLogger(SpooledBody.class);
    private static final int MOST_IN_MEMORY = 32 * 1024;
    private static final long LONGEST_SILENCE_MILLIS = 60_000;

    private final RoutingContext http;
    private final Context loop;
    private final BodyFolder folder;
    private final String owner;
    private final long limit;
    private final Promise<Void> received = Promise.promise();

    private Buffer unwritten = Buffer.buffer(0);
    private Future<Void> writes = Future.succeededFuture();
    private long size;
    private long reserved;
    private long lastHeardNanos = System.nanoTime();
    private long silenceTimer;
    private volatile @Nullable Path file;
    private volatile @Nullable InputStream reader;

    SpooledBody(RoutingContext http, BodyFolder folder, String owner) {
        this.http = http;
        this.loop = http.vertx().getOrCreateContext();
        this.folder = folder;
        this.owner = owner;
        this.limit = LimitedBody.limitOf(http);
        http.put(SpooledBody.class.getName(), this);
    }

    public static SpooledBody of(RoutingContext http) {
        return requireNonNull(http.get(SpooledBody.class.getName()));
    }

    public long size() {
        return size;
    }

    /** Blocks. */
    public byte[] bytes() throws IOException {
        Path spooled = file;
        return spooled == null ? unwritten.getBytes() : Files.readAllBytes(spooled);
    }

    /** Blocks. The file is deleted when the request is over. */
    public Path file() throws IOException {
        if (file == null) {
            append(unwritten);
        }
        return requireNonNull(file);
    }

    InputStream stream() {
        InputStream opened = reader;
        return opened == null ? new ByteArrayInputStream(unwritten.getBytes()) : opened;
    }

    /** @param resumeInput also sends "100 Continue" to a client that waits for it */
    Future<Void> receive(Runnable resumeInput) {
        HttpServerRequest request = http.request();
        if (request.method().equals(HttpMethod.GET)
                || request.method().equals(HttpMethod.HEAD)
                || "0".equals(request.getHeader(HttpHeaders.CONTENT_LENGTH))
                || request.isEnded()) {
            return Future.succeededFuture();
        }
        request.handler(this::take)
                .endHandler(end -> finish())
                .exceptionHandler(failure -> received.tryFail(BodyLimits.brokenOff()));
        watchForSilence(LONGEST_SILENCE_MILLIS);
        resumeInput.run();
        return received.future().andThen(outcome -> http.vertx().cancelTimer(silenceTimer));
    }

    private void take(Buffer part) {
        if (received.future().isComplete()) {
            return;
        }
        lastHeardNanos = System.nanoTime();
        size += part.length();
        if (size > limit) {
            LimitedBody.discardRest(http);
            received.tryFail(BodyLimits.exceeded(limit));
            return;
        }
        unwritten.appendBuffer(part);
        if (unwritten.length() > MOST_IN_MEMORY) {
            http.request().pause();
            spill().onComplete(written -> http.request().resume());
        }
    }

    private void finish() {
        if (reserved == 0) {
            received.tryComplete();
        } else if (!received.future().isComplete()) {
            writes = spill().compose(written -> loop.executeBlocking(this::openFile, false));
            writes.onSuccess(received::tryComplete).onFailure(received::tryFail);
        }
    }

    private Future<Void> spill() {
        Buffer part = unwritten;
        unwritten = Buffer.buffer(0);
        try {
            if (part.length() > 0) {
                folder.reserve(owner, part.length());
                reserved += part.length();
            }
            writes = writes.compose(earlier -> loop.executeBlocking(() -> append(part), false));
        } catch (ProblemException full) {
            writes = writes.compose(earlier -> Future.failedFuture(full));
        }
        return writes.onFailure(received::tryFail);
    }

    private @Nullable Void append(Buffer part) throws IOException {
        if (file == null) {
            file = folder.newFile();
        }
        Files.write(requireNonNull(file), part.getBytes(), StandardOpenOption.APPEND);
        return null;
    }

    private @Nullable Void openFile() throws IOException {
        reader = Files.newInputStream(file());
        return null;
    }

    private void watchForSilence(long millis) {
        silenceTimer = http.vertx().setTimer(millis, timer -> {
            long left = LONGEST_SILENCE_MILLIS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastHeardNanos);
            if (left > 0) {
                watchForSilence(left);
            } else {
                http.request().connection().close().onComplete(closed -> received.tryFail(BodyLimits.brokenOff()));
            }
        });
    }

    /** Frees the file and its space, once no write is under way. */
    void discard() {
        if (file == null && reserved == 0) {
            return;
        }
        loop.runOnContext(now -> writes.eventually(() -> loop.executeBlocking(this::deleteFile, false)
                .onFailure(failure -> LOG.warn("A request's body could not be deleted", failure))
                .onComplete(deleted -> folder.release(owner, reserved))));
    }

    private @Nullable Void deleteFile() throws IOException {
        InputStream opened = reader;
        if (opened != null) {
            opened.close();
        }
        Path spooled = file;
        if (spooled != null) {
            Files.deleteIfExists(spooled);
        }
        return null;
    }
}
