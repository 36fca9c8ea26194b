package io.waymark.redirect.lookup;

import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.mapping.LiveBlocklist.Loaded;
import io.waymark.mapping.RedisNames;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The blocklist's copy in Redis, for a replica that starts while the database is down: it finds links in Redis, so it
 * must find the list there too. The value is a format byte, the version, the time of the last confirmation, and the
 * snapshot. Every call blocks, and throws if Redis doesn't answer.
 */
final class SharedBlocklist {
    private static final byte FORMAT = 1;
    private static final int CONFIRMED_AT_OFFSET = 1 + Long.BYTES;
    private static final int HEADER_BYTES = CONFIRMED_AT_OFFSET + Long.BYTES;

    /** A list can have tens of megabytes. In one command it would be copied twice here, and hold Redis up. */
    private static final int PART_BYTES = 1 << 20;

    private static final long DEADLINE_SECONDS = 10;

    private record Header(long version, long confirmedAt) {
        static @Nullable Header read(byte[] value) {
            ByteBuffer in = ByteBuffer.wrap(value);
            return value.length < HEADER_BYTES || in.get() != FORMAT ? null : new Header(in.getLong(), in.getLong());
        }
    }

    private final Redis redis;
    private final String name;
    private final long lifeMillis;

    SharedBlocklist(Redis redis, RedisNames names, Duration life) {
        this.redis = redis;
        this.name = names.blocklist();
        this.lifeMillis = life.toMillis();
    }

    /** Brings the copy up to this one, unless it is newer. Replicas that race put each other right the next time. */
    void write(Loaded own) {
        Header shared = header();
        if (shared != null && shared.confirmedAt() >= own.confirmedAt()) {
            return;
        }
        if (shared == null || shared.version() != own.version()) {
            upload(own);
        } else {
            send(Request.cmd(Command.SETRANGE)
                    .arg(name)
                    .arg(CONFIRMED_AT_OFFSET)
                    .arg(ByteBuffer.allocate(Long.BYTES)
                            .putLong(own.confirmedAt())
                            .array()));
        }
        send(Request.cmd(Command.PEXPIRE).arg(name).arg(lifeMillis));
    }

    /** The copy, or {@code held} if there is none. The snapshot is only transferred if its version differs. */
    @Nullable
    Loaded read(@Nullable Loaded held) {
        Header shared = header();
        if (shared == null) {
            return held;
        }
        if (held != null && held.version() == shared.version()) {
            return new Loaded(held.blocklist(), shared.version(), shared.confirmedAt());
        }
        byte[] bytes = bytes(Request.cmd(Command.GET).arg(name));
        Header header = Header.read(bytes);
        return header == null
                ? held
                : new Loaded(
                        Blocklist.read(Arrays.copyOfRange(bytes, HEADER_BYTES, bytes.length)),
                        header.version(),
                        header.confirmedAt());
    }

    void close() {
        redis.close();
    }

    private @Nullable Header header() {
        return Header.read(bytes(Request.cmd(Command.GETRANGE).arg(name).arg(0).arg(HEADER_BYTES - 1)));
    }

    private byte[] bytes(Request request) {
        Response value = send(request);
        return value == null ? new byte[0] : value.toBytes();
    }

    /** Under another name until it is whole. If that is evicted on the way, the header is lost and it counts as none. */
    private void upload(Loaded own) {
        String draft = name + ":" + UUID.randomUUID();
        byte[] header = ByteBuffer.allocate(HEADER_BYTES)
                .put(FORMAT)
                .putLong(own.version())
                .putLong(own.confirmedAt())
                .array();
        send(Request.cmd(Command.SET).arg(draft).arg(header).arg("EX").arg(6 * DEADLINE_SECONDS));
        byte[] snapshot = own.blocklist().toBytes();
        for (int from = 0; from < snapshot.length; from += PART_BYTES) {
            int to = Math.min(snapshot.length, from + PART_BYTES);
            // Unlike APPEND, this pads a lost start with zeros, which no header matches.
            send(Request.cmd(Command.SETRANGE)
                    .arg(draft)
                    .arg(HEADER_BYTES + from)
                    .arg(Arrays.copyOfRange(snapshot, from, to)));
        }
        send(Request.cmd(Command.RENAME).arg(draft).arg(name));
    }

    private @Nullable Response send(Request request) {
        return redis.send(request)
                .toCompletionStage()
                .toCompletableFuture()
                .orTimeout(DEADLINE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
