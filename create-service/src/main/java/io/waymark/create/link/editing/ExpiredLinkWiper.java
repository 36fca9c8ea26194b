package io.waymark.create.link.editing;

import io.quarkus.runtime.StartupEvent;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Lifetimes;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.Links;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;

/** Wipes expired links once their grace is over. Redirects stop at the expiry itself, and never wait for this. */
@Singleton
final class ExpiredLinkWiper {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int STEP = 1_000;
    private static final String DUE = """
            SELECT domain, code FROM link WHERE per_recipient = $1 AND expires_at <= $2 AND url IS NOT NULL
            ORDER BY expires_at LIMIT $3""";

    private final Database database;
    private final LinkChanges changes;
    private final Lifetimes lifetimes;
    private final RecipientGrace recipients;
    private final Clock clock;

    ExpiredLinkWiper(
            Database database, LinkChanges changes, Lifetimes lifetimes, RecipientGrace recipients, Clock clock) {
        this.recipients = recipients;
        this.database = database;
        this.changes = changes;
        this.lifetimes = lifetimes;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain("wipe", PAUSE, () -> wipeSome(true, Duration.ZERO) + wipeSome(false, lifetimes.grace()) >= STEP);
    }

    private int wipeSome(boolean perRecipient, Duration grace) {
        Instant now = clock.instant();
        List<LinkName> due =
                SqlValues.list(database.queryAndWait(DUE, perRecipient, now.minus(grace), STEP), Links::readName);
        if (!due.isEmpty()) {
            Predicate<Link> keepsId = recipients.keepers(due, now);
            changes.apply(due, Actor.system("expiry"), link -> wiped(link, now, keepsId.test(link)))
                    .await()
                    .indefinitely();
        }
        return due.size();
    }

    /** Asks again, since the owner may just have extended it. A disabled link keeps its warning page. */
    private Link wiped(Link link, Instant now, boolean keepsId) {
        return lifetimes.isPastGrace(link, now)
                ? link.wiped(link.statusAt(now)).toBuilder()
                        .externalId(keepsId ? link.externalId() : null)
                        .build()
                : link;
    }
}
