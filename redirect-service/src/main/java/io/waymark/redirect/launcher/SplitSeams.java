package io.waymark.redirect.launcher;

import io.smallrye.common.annotation.Identifier;
import io.vertx.core.Vertx;
import io.waymark.core.input.InvalidInputException;
import io.waymark.platform.Site;
import io.waymark.redirect.click.ClickDestination;
import io.waymark.redirect.click.KafkaClickSender;
import io.waymark.redirect.lookup.EventLoops;
import io.waymark.redirect.lookup.LookupSettings;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Map;

/** What the service runs on when it is a process of its own. */
@Singleton
final class SplitSeams {
    SplitSeams(LookupSettings settings) {
        if (settings.redisUrls().isEmpty()) {
            throw new InvalidInputException("WAYMARK_REDIS_URL", "WAYMARK_REDIS_URL must be set.");
        }
    }

    @Produces
    @Singleton
    EventLoops loops(Vertx quarkus) {
        return new EventLoops(quarkus);
    }

    @Produces
    @Singleton
    ClickDestination clicks(@Identifier("default-kafka-broker") Map<String, Object> kafka, Site site) {
        return new ClickDestination("Kafka", new KafkaClickSender(kafka, site.clicksTopic()));
    }
}
