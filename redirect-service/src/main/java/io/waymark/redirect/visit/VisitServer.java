package io.waymark.redirect.visit;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.AbstractVerticle;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.platform.Site;
import io.waymark.redirect.click.Clicks;
import io.waymark.redirect.click.NotFoundPaths;
import io.waymark.redirect.lookup.BackgroundCaches;
import io.waymark.redirect.lookup.EventLoops;
import io.waymark.redirect.lookup.Lookup;
import io.waymark.redirect.lookup.Lookups;
import io.waymark.redirect.scanner.Scanners;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The public port: one listener on each event loop. It starts and stops the service's parts in the order they need. */
@Singleton
final class VisitServer {
    private static final int LONGEST_REQUEST_LINE = 8_192;
    private static final int MOST_HEADER_BYTES = 32_768;

    /** A pod with no CPU limit sees every processor of its node, and each loop takes a database connection. */
    private static final int MOST_LOOPS_UNASKED = 4;

    /** Longer than a load balancer's usual 60 s, so that it is the one to close. */
    private static final int IDLE_SECONDS = 75;

    private static final long LAST_LOOKUPS_MILLIS = 2_000;

    /** Visitors must not take the files that the spool, the servers' connections and the probes need. */
    private static final int SPARE_FILES = 500;

    private final Vertx vertx;
    private final ServerSettings settings;
    private final Site site;
    private final Lookups lookups;
    private final BackgroundCaches backgroundCaches;
    private final Clicks clicks;
    private final Visitors visitors;
    private final Scanners scanners;
    private final NotFoundPaths notFound;
    private final Instance<Responder> responders;
    private final Instance<LinkResponder> linkResponders;
    private final long mostConnections;
    private final AtomicInteger connections = new AtomicInteger();
    private @Nullable String deployment;
    private volatile boolean draining;

    VisitServer(
            EventLoops loops,
            ServerSettings settings,
            Site site,
            Lookups lookups,
            BackgroundCaches backgroundCaches,
            Clicks clicks,
            Visitors visitors,
            Scanners scanners,
            NotFoundPaths notFound,
            Instance<Responder> responders,
            Instance<LinkResponder> linkResponders) {
        this.linkResponders = linkResponders;
        this.vertx = loops.vertx();
        this.settings = settings;
        this.site = site;
        this.lookups = lookups;
        this.backgroundCaches = backgroundCaches;
        this.clicks = clicks;
        this.visitors = visitors;
        this.scanners = scanners;
        this.notFound = notFound;
        this.responders = responders;
        this.mostConnections = ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
                ? Math.min(settings.mostConnections(), system.getMaxFileDescriptorCount() - SPARE_FILES)
                : settings.mostConnections();
    }

    void start(@Observes StartupEvent start) {
        backgroundCaches.start();
        int loops = settings.eventLoops()
                .orElse(Math.min(MOST_LOOPS_UNASKED, Runtime.getRuntime().availableProcessors()));
        deployment = join(vertx.deployVerticle(
                () -> new Listener(responders.get(), linkResponders.get()),
                new DeploymentOptions().setInstances(loops)));
        clicks.start();
    }

    void drain(@Observes ShutdownDelayInitiatedEvent signal) {
        draining = true;
    }

    void stop(@Observes ShutdownEvent stop) {
        lookups.stopReconnecting();
        if (deployment != null) {
            join(vertx.undeploy(deployment));
        }
        clicks.stop();
        backgroundCaches.stop();
    }

    private static <T> T join(Future<T> work) {
        return work.toCompletionStage()
                .toCompletableFuture()
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
    }

    private final class Listener extends AbstractVerticle {
        private final Responder responder;
        private final LinkResponder links;
        private @Nullable Lookup lookup;

        Listener(Responder responder, LinkResponder links) {
            this.links = links;
            this.responder = responder;
        }

        @Override
        public void start(Promise<Void> started) {
            lookups.open(context).compose(this::listen).<Void>mapEmpty().onComplete(started);
        }

        private Future<HttpServer> listen(Lookup opened) {
            lookup = opened;
            VisitHandler visits = new VisitHandler(
                    opened,
                    lookups.clock(),
                    new Domains(site.defaultDomain()),
                    visitors,
                    scanners,
                    notFound,
                    responder,
                    links);
            HttpServerOptions options = new HttpServerOptions()
                    .setMaxInitialLineLength(LONGEST_REQUEST_LINE)
                    .setMaxHeaderSize(MOST_HEADER_BYTES)
                    .setReadIdleTimeout(IDLE_SECONDS)
                    .setHttp2ClearTextEnabled(false)
                    .setPerFrameWebSocketCompressionSupported(false)
                    .setPerMessageWebSocketCompressionSupported(false);
            return getVertx()
                    .createHttpServer(options)
                    .connectionHandler(this::admit)
                    // A visitor who hangs up is no event.
                    .exceptionHandler(reset -> {})
                    .invalidRequestHandler(this::refuse)
                    .requestHandler(request -> take(request, visits))
                    .listen(settings.port(), settings.host());
        }

        private void admit(HttpConnection connection) {
            connection.closeHandler(closed -> connections.decrementAndGet()).exceptionHandler(reset -> {});
            if (connections.incrementAndGet() > mostConnections) {
                connection.close();
            }
        }

        private void take(HttpServerRequest request, VisitHandler visits) {
            if (request.response().writeQueueFull()) {
                // It sends requests and reads no answers, which would pile up here.
                request.connection().close();
                return;
            }
            if (draining) {
                closeAfterAnswer(request);
            }
            visits.handle(request);
        }

        private void refuse(HttpServerRequest request) {
            Throwable cause = request.decoderResult().cause();
            int status = cause instanceof TooLongHttpLineException
                    ? 414
                    : cause instanceof TooLongHttpHeaderException ? 431 : 400;
            closeAfterAnswer(request);
            responder.malformed(request, status, System.nanoTime());
        }

        private void closeAfterAnswer(HttpServerRequest request) {
            request.response()
                    .putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE)
                    .bodyEndHandler(sent -> request.connection().close());
        }

        /** Vert.x closes the port and its connections after this, so the lookups under way get to finish first. */
        @Override
        public void stop(Promise<Void> stopped) {
            long giveUpAt = lookups.clock().now() + LAST_LOOKUPS_MILLIS;
            getVertx().setPeriodic(1, timer -> {
                if (lookup == null || lookup.isIdle() || lookups.clock().now() > giveUpAt) {
                    stopped.tryComplete();
                }
            });
        }
    }
}
