package io.waymark.redirect.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.ServedLink;
import io.waymark.core.net.IpAddresses;
import io.waymark.platform.PasswordHasher;
import io.waymark.platform.WorkspaceSlots;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Checks links' passwords off the event loops, and limits wrong ones by link and by source. */
@Singleton
public final class LinkPasswords {
    private static final int WRONG_FROM_A_SOURCE = 10;
    private static final int WRONG_FOR_A_LINK = 100;
    private static final int MOST_WAITING = 32;
    private static final int MOST_REMEMBERED = 50_000;

    public enum Result {
        RIGHT,
        WRONG,
        TOO_MANY
    }

    private final PasswordHasher hasher = new PasswordHasher("link-passwords", MOST_WAITING);
    private final WorkspaceSlots slots = new WorkspaceSlots(MOST_WAITING);

    /** By link, and by source, for a minute from the first. */
    private final Cache<Object, AtomicInteger> wrong = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_REMEMBERED)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    /** The digest of the password that last fitted a hash, so that a popular link needs bcrypt only now and then. */
    private final Cache<String, String> fitting = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_REMEMBERED)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    /** Fails if too many checks are waiting. {@code source} is null where visitors can't be told apart. */
    public CompletableFuture<Result> check(
            LinkName name, ServedLink link, @Nullable InetAddress source, String password) {
        String hash = requireNonNull(link.behaviour().passwordHash());
        AtomicInteger ofLink = count(name);
        AtomicInteger ofSource = source == null ? new AtomicInteger() : count(IpAddresses.source(source));
        if (ofSource.get() >= WRONG_FROM_A_SOURCE || ofLink.get() >= WRONG_FOR_A_LINK) {
            return CompletableFuture.completedFuture(Result.TOO_MANY);
        }
        String digest = PasswordHasher.digest(password);
        String known = fitting.getIfPresent(hash);
        CompletableFuture<Boolean> fits = known == null
                ? slots.run(link.workspace(), () -> hasher.matchesSparingly(password, hash))
                : CompletableFuture.completedFuture(
                        MessageDigest.isEqual(known.getBytes(UTF_8), digest.getBytes(UTF_8)));
        return fits.thenApply(right -> {
            // Guesses that waited together may have passed the limit since, and then none may learn its answer.
            if (ofSource.get() >= WRONG_FROM_A_SOURCE || ofLink.get() >= WRONG_FOR_A_LINK) {
                return Result.TOO_MANY;
            }
            if (right) {
                fitting.asMap().putIfAbsent(hash, digest);
                return Result.RIGHT;
            }
            ofLink.incrementAndGet();
            ofSource.incrementAndGet();
            return Result.WRONG;
        });
    }

    private AtomicInteger count(Object linkOrSource) {
        return wrong.get(linkOrSource, unused -> new AtomicInteger());
    }
}
