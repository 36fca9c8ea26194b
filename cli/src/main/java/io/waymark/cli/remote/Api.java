package io.waymark.cli.remote;

import com.google.common.collect.Comparators;
import com.google.common.reflect.Reflection;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.waymark.core.url.WorkspaceHeader;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** A server's public API, as one caller. A call that fails throws {@link ApiException}. */
public final class Api {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final int MOST_RETRIES = 6;
    private static final Duration JOB_POLL = Duration.ofMillis(500);

    private final String base;
    private final Supplier<String> bearer;
    private final @Nullable String group;

    /** {@code bearer} is asked at each call, since a long command outlives a token. */
    public Api(String base, Supplier<String> bearer) {
        this(base, bearer, null);
    }

    Api(String base, Supplier<String> bearer, @Nullable String group) {
        this.base = base;
        this.bearer = bearer;
        this.group = group;
    }

    public <T> T of(Class<T> api) {
        return Reflection.newProxy(api, new RouteCaller(HttpUrl.get(base), this::headers));
    }

    /** For routes that need no login. */
    static <T> T anonymous(String base, Class<T> api) {
        return Reflection.newProxy(api, new RouteCaller(HttpUrl.get(base), Headers::of));
    }

    /** For another shortener's API. */
    public static <T> T foreign(HttpUrl base, Headers headers, Class<T> api) {
        return Reflection.newProxy(api, new RouteCaller(base, () -> headers));
    }

    /** A query of names and values in turn. A name whose value is null is left out. */
    public static Map<String, String> query(@Nullable Object... pairs) {
        Map<String, String> query = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i + 1] != null) {
                query.put(String.valueOf(pairs[i]), String.valueOf(pairs[i + 1]));
            }
        }
        return query;
    }

    /** Each page of a list, fetched as it is needed. */
    public static <P> Stream<P> pages(Function<@Nullable String, P> fetch, Function<P, @Nullable String> nextCursor) {
        return Stream.iterate(
                        Optional.of(fetch.apply(null)),
                        Optional::isPresent,
                        page -> page.map(nextCursor).map(fetch))
                .map(Optional::orElseThrow);
    }

    /** Repeats a call that is safe to repeat, through a restart of the server or a short rate limit. */
    public static <T> T retrying(Supplier<T> call) {
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .handleIf(failure -> failure instanceof ApiException refused
                        && refused.exit() == Exit.TRY_LATER
                        && refused.retryAfter().compareTo(LONGEST_PAUSE) <= 0)
                .withDelayFn(attempt -> Comparators.max(
                        attempt.<ApiException>getLastException().retryAfter(),
                        Duration.ofMillis(250L << attempt.getAttemptCount())))
                .withMaxRetries(MOST_RETRIES)
                .onRetryScheduled(retry -> System.err.println(
                        Terminal.plain(retry.getLastException().getMessage() + " Trying again.")))
                .build();
        return Failsafe.with(policy).get(call::get);
    }

    /** Reads a job of the server's again until it has ended, and gives its last state. */
    public static <J> J awaitJob(J started, Predicate<J> stillRuns, Supplier<J> readAgain) throws InterruptedException {
        J job = started;
        while (stillRuns.test(job)) {
            Thread.sleep(JOB_POLL.toMillis());
            job = retrying(readAgain);
        }
        return job;
    }

    public String base() {
        return base;
    }

    private Headers headers() {
        Headers.Builder headers = new Headers.Builder().set("Authorization", "Bearer " + bearer.get());
        return (group == null ? headers : headers.set(WorkspaceHeader.NAME, group)).build();
    }
}
