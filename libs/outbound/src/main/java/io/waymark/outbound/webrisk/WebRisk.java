package io.waymark.outbound.webrisk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.outbound.OutboundHttp;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Asks Web Risk about URLs, within a deadline and a quota. It never fails: what it can't find out is unanswered. */
public final class WebRisk {
    private static final String THREATS =
            "&threatTypes=MALWARE&threatTypes=SOCIAL_ENGINEERING&threatTypes=UNWANTED_SOFTWARE";

    /**
     * What Web Risk said.
     *
     * @param threat such as {@code social engineering}; null if there is none or no answer
     */
    public record Answer(boolean answered, @Nullable String threat) {
        public static final Answer CLEAN = new Answer(true, null);
        public static final Answer UNANSWERED = new Answer(false, null);
    }

    private final WebRiskSettings settings;
    private final Quota quota;

    private final Clock clock;
    private final MeterRegistry metrics;
    private final OutboundHttp http;

    private final Cache<HashCode, SearchResult> recent = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    public WebRisk(WebRiskSettings settings, int lookupsPerDay, Duration deadline, Clock clock, MeterRegistry metrics) {
        this.settings = settings;
        this.quota = new Quota(lookupsPerDay, clock);
        this.http = new OutboundHttp(deadline);
        this.clock = clock;
        this.metrics = metrics;
    }

    public boolean isOn() {
        return settings.key().isPresent();
    }

    /** How many lookups could be made now, leaving this share of the quota for more urgent ones. */
    public int spare(double reservedShare) {
        return quota.above(reservedShare);
    }

    /** Everything is clean while Web Risk is off, and so is what is not a web page. */
    public CompletableFuture<Answer> lookUp(String url) {
        if (!isOn() || !(url.startsWith("https:") || url.startsWith("http:"))) {
            return CompletableFuture.completedFuture(Answer.CLEAN);
        }
        HashCode digest = Hashing.sha256().hashString(url, UTF_8);
        SearchResult known = recent.getIfPresent(digest);
        if (known != null && known.isValidAt(clock.instant())) {
            return CompletableFuture.completedFuture(known.answer());
        }
        if (!quota.take()) {
            count("over-quota");
            return CompletableFuture.completedFuture(Answer.UNANSWERED);
        }
        return http.send(request(url))
                .thenApply(reply -> SearchResult.read(reply.status(), reply.body()))
                .exceptionally(failure -> SearchResult.UNANSWERED)
                .thenApply(result -> remember(digest, result));
    }

    private Request request(String url) {
        String query = "?uri=" + URLEncoder.encode(url, UTF_8) + THREATS + "&key="
                + URLEncoder.encode(settings.key().orElseThrow(), UTF_8);
        return new Request.Builder()
                .url(settings.url().resolve("/v1/uris:search" + query).toString())
                .build();
    }

    private Answer remember(HashCode digest, SearchResult result) {
        if (result.isValidAt(clock.instant())) {
            recent.put(digest, result);
        }
        count(result.answer().answered() ? "answered" : "failed");
        return result.answer();
    }

    private void count(String outcome) {
        metrics.counter("waymark.web.risk.lookups", "outcome", outcome).increment();
    }
}
