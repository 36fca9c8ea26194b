package io.waymark.outbound;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import okhttp3.Call;
import okhttp3.Callback;
import okhttp3.Dispatcher;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;

/**
 * The one client for servers that are not Waymark's. It follows no redirect, and bounds its threads, its queue, each
 * call's time and each answer's size.
 */
public final class OutboundHttp {
    private static final int MOST_RUNNING = 128;
    private static final int MOST_RUNNING_FOR_A_HOST = 48;
    private static final int MOST_WAITING = 2_000;
    private static final int LARGEST_BODY = 16 << 20;

    /** Made on first use: it costs a TLS context, and most installations call nobody. */
    private static final Supplier<OkHttpClient> SHARED = Suppliers.memoize(() -> {
        Dispatcher calls = new Dispatcher(Executors.newCachedThreadPool(new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat("outbound-%d")
                .build()));
        calls.setMaxRequests(MOST_RUNNING);
        calls.setMaxRequestsPerHost(MOST_RUNNING_FOR_A_HOST);
        return new OkHttpClient.Builder()
                .dispatcher(calls)
                .followRedirects(false)
                .build();
    });

    /** A whole answer. */
    public record Reply(int status, Headers headers, String body) {}

    private final Duration deadline;
    private final Supplier<OkHttpClient> http;

    public OutboundHttp(Duration deadline) {
        this(deadline, UnaryOperator.identity());
    }

    public OutboundHttp(Duration deadline, UnaryOperator<OkHttpClient.Builder> options) {
        this.deadline = deadline;
        this.http = Suppliers.memoize(() -> options.apply(streaming(deadline)).build());
    }

    /** For an answer that is read as it arrives. The call fails once the server has been silent for this long. */
    public static OkHttpClient.Builder streaming(Duration silence) {
        return SHARED.get()
                .newBuilder()
                .connectTimeout(silence)
                .readTimeout(silence)
                .writeTimeout(silence);
    }

    /** A body that is never sent twice: only the caller knows whether a request is safe to repeat. */
    public static RequestBody body(byte[] bytes) {
        return new RequestBody() {
            @Override
            public @Nullable MediaType contentType() {
                return null;
            }

            @Override
            public long contentLength() {
                return bytes.length;
            }

            @Override
            public boolean isOneShot() {
                return true;
            }

            @Override
            public void writeTo(BufferedSink sink) throws IOException {
                sink.write(bytes);
            }
        };
    }

    /** Completes within the deadline, which includes any wait in the queue. */
    public CompletableFuture<Reply> send(Request request) {
        if (http.get().dispatcher().queuedCallsCount() >= MOST_WAITING) {
            return CompletableFuture.failedFuture(new IOException("Too many calls to other servers are waiting."));
        }
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        Call call = http.get().newCall(request);
        call.enqueue(new Callback() {
            @Override
            public void onResponse(Call ignored, Response response) {
                try (response) {
                    if (response.body().source().request(LARGEST_BODY + 1L)) {
                        throw new IOException("The answer is larger than 16 MB.");
                    }
                    reply.complete(new Reply(
                            response.code(), response.headers(), response.body().string()));
                } catch (IOException failure) {
                    reply.completeExceptionally(failure);
                }
            }

            @Override
            public void onFailure(Call ignored, IOException failure) {
                reply.completeExceptionally(failure);
            }
        });
        return reply.orTimeout(deadline.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((answer, failure) -> call.cancel());
    }
}
