package io.waymark.redirect.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Preconditions;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.RateLimiter;
import io.waymark.core.link.LinkName;
import io.waymark.mapping.ClickLimits;
import io.waymark.outbound.OutboundHttp;
import io.waymark.platform.BoundedThreads;
import io.waymark.redirect.lookup.BackgroundCaches;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import okhttp3.Request;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Calls the create service. The redirect service has no REST client, which would add much to it for one route. */
@Singleton
final class RemoteClickLimits implements ClickLimits {
    private static final Logger LOG = Logger.getLogger(RemoteClickLimits.class);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Supplier<OutboundHttp> http = Suppliers.memoize(() -> new OutboundHttp(PATIENCE));
    private final RateLimiter warnings = RateLimiter.create(1.0 / 60);
    private final Executor sender = BoundedThreads.of("click-limits", 1, 1_024);
    private final Optional<URI> createUrl;
    private final BackgroundCaches caches;

    RemoteClickLimits(@ConfigProperty(name = "waymark.create-url") Optional<URI> createUrl, BackgroundCaches caches) {
        this.createUrl = createUrl;
        this.caches = caches;
    }

    /** From another thread, since the client takes a while to load. */
    @Override
    public CompletableFuture<Boolean> take(LinkName link) {
        return CompletableFuture.completedFuture(link)
                .thenComposeAsync(name -> http.get().send(request(name)), sender)
                .thenApply(reply -> {
                    Preconditions.checkState(reply.status() == 200, "The create service answered %s.", reply.status());
                    return reply.body().equals("true");
                })
                .whenComplete((taken, failure) -> {
                    if (failure != null && warnings.tryAcquire()) {
                        LOG.warnf("Links with a click limit answer 503: %s", Throwables.getRootCause(failure));
                    }
                });
    }

    private Request request(LinkName link) {
        return new Request.Builder()
                .url(createUrl
                        .orElseThrow(() -> new IllegalStateException("WAYMARK_CREATE_URL is not set."))
                        .resolve(PATH)
                        .toString())
                .header(TOKEN_HEADER, Strings.nullToEmpty(caches.redirectToken()))
                .header("Content-Type", "application/json")
                .post(OutboundHttp.body(JSON.valueToTree(link).toString().getBytes(UTF_8)))
                .build();
    }
}
