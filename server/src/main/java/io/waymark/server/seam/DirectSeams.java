package io.waymark.server.seam;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.waymark.analytics.coverage.ClickBacklog;
import io.waymark.create.workspace.limit.SharedCounts;
import io.waymark.mapping.InvalidationHandler;
import io.waymark.redirect.click.ClickDestination;
import io.waymark.redirect.click.Clicks;
import io.waymark.redirect.lookup.EventLoops;
import io.waymark.redirect.lookup.Lookups;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Joins the services where Kafka and Redis would. Internal calls and link events need nothing here: their receivers are
 * the only beans of their types.
 */
@Singleton
final class DirectSeams {
    /** Apart from Quarkus's own, so that no API call or query can hold a visitor up. */
    @Produces
    @Singleton
    EventLoops loops() {
        return new EventLoops(Vertx.vertx(new VertxOptions()
                .setPreferNativeTransport(true)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false))));
    }

    void close(@Disposes EventLoops loops) {
        loops.vertx().close();
    }

    @Produces
    @Singleton
    ClickDestination clicks(DirectClicks counting) {
        return new ClickDestination("Analytics", counting);
    }

    @Produces
    @Singleton
    ClickBacklog backlog(Clicks clicks) {
        return clicks::areDeliveredWithin;
    }

    @Produces
    @Singleton
    InvalidationHandler invalidations(Lookups lookups) {
        return lookups.invalidations();
    }

    /** There are no replicas to share a count with. */
    @Produces
    @Singleton
    SharedCounts counts() {
        return (key, quota, amount, atLeast) -> Uni.createFrom().item(Optional.empty());
    }
}
