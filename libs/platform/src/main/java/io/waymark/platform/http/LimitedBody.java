package io.waymark.platform.http;

import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** A streamed body that throws past the request's limit. Quarkus's own stream would answer 413 there, with no message. */
public final class LimitedBody extends InputStream {
    private static final long LINGER_MILLIS = 2_000;

    private final RoutingContext context;
    private final long limit;
    private final InputStream source;
    private final LongFunction<RuntimeException> refusal;
    private long size;
    private boolean closed;

    /** @param source opens Quarkus's stream, which takes its limit from the context at that moment */
    public LimitedBody(RoutingContext context, Supplier<InputStream> source, LongFunction<RuntimeException> refusal) {
        this.context = context;
        this.limit = limitOf(context);
        context.remove(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY);
        this.source = source.get();
        this.refusal = refusal;
        // After an early answer Quarkus takes in the rest as fast as it comes, and its stream would hold all of that in
        // memory.
        context.addBodyEndHandler(answered -> {
            if (!context.request().isEnded()) {
                context.request().handler(ignored -> {});
            }
        });
    }

    public static long limitOf(RoutingContext context) {
        return context.get(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, Long.MAX_VALUE);
    }

    /** Discards for a moment before closing: a client that is still sending would otherwise see a reset, not the answer. */
    public static void discardRest(RoutingContext context) {
        context.request().handler(ignored -> {}).resume();
        context.vertx().setTimer(LINGER_MILLIS, timer -> {
            if (!context.request().isEnded()) {
                context.request().connection().close();
            }
        });
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        size += Math.max(count, 0);
        if (size > limit) {
            closed = true;
            discardRest(context);
            throw refusal.apply(limit);
        }
        return count;
    }

    /** Reads to the end, so that a client that is still sending hears a refusal. */
    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            transferTo(OutputStream.nullOutputStream());
            source.close();
        }
    }
}
