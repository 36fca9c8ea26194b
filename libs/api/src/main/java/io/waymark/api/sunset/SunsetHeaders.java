package io.waymark.api.sunset;

import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.waymark.contract.internal.SunsetStateApi;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/** Announces on each API answer when that call will stop working, as RFC 8594 has it. No request waits for this. */
@Singleton
public final class SunsetHeaders {
    private static final Logger LOG = Logger.getLogger(SunsetHeaders.class);
    private static final long REFRESH_MILLIS = 5_000;
    private static final int BEFORE_ALL_ROUTES = -2;
    private static final Pattern CREATES = Pattern.compile("POST /api/v1/(links|links/batch|imports)/?");
    private static final Pattern EDITS = Pattern.compile("PATCH /api/v1/links/.+|POST /api/v1/links/.+/enable");
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    private volatile Sunset sunset = Sunset.NONE;

    public void announce(Sunset latest) {
        sunset = latest;
    }

    void install(@Observes Router router) {
        router.route("/api/*").order(BEFORE_ALL_ROUTES).handler(this::addHeaders);
    }

    void follow(@Observes StartupEvent start, SunsetStateApi source, Vertx vertx) {
        vertx.setPeriodic(
                REFRESH_MILLIS / 5,
                REFRESH_MILLIS,
                timer -> source.read()
                        .subscribe()
                        .with(
                                this::announce,
                                failure -> LOG.debug("The sunset can't be read; the last dates stay in use", failure)));
    }

    private void addHeaders(RoutingContext context) {
        Map<SunsetStage, Instant> dates = sunset.dates();
        if (!dates.isEmpty()) {
            context.response().putHeader("Link", "</api/v1/sunset>; rel=\"sunset\"");
            Instant end = dates.get(stageThatStops(
                    context.request().method() + " " + context.request().path()));
            if (end != null) {
                context.response().putHeader("Sunset", HTTP_DATE.format(end));
            }
        }
        context.next();
    }

    private static SunsetStage stageThatStops(String call) {
        if (CREATES.matcher(call).matches()) {
            return SunsetStage.NO_NEW_LINKS;
        }
        return EDITS.matcher(call).matches() ? SunsetStage.READ_ONLY : SunsetStage.CLOSED;
    }
}
