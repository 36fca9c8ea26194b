package io.waymark.create.link.editing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import io.quarkus.runtime.StartupEvent;
import io.vertx.mutiny.sqlclient.Row;
import io.waymark.core.input.Page;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Actor;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.Links;
import io.waymark.create.link.listing.LinkQuery;
import io.waymark.create.storage.Cursor;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.JobQueue;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Lets a campaign's wiped links keep their external ids for its grace, so that its results can still be read. */
@Singleton
final class RecipientGrace {
    private static final int STEP = 1_000;

    /** Each pass reads a whole campaign, so one whose links expire one by one gets a pass a day. */
    private static final Duration BETWEEN_PASSES = Duration.ofDays(1);

    private static final String NOTE = """
            UPDATE campaign c SET forget_at = least(forget_at, $4::timestamptz + make_interval(days => grace_days))
            WHERE workspace = $1 AND name = $2 AND grace_days > 0 AND $3::timestamptz < $4::timestamptz + make_interval(days => grace_days)
            RETURNING grace_days""";

    private record CampaignName(String workspace, String name) {}

    private final Database database;
    private final Links links;
    private final LinkChanges changes;
    private final Clock clock;

    RecipientGrace(Database database, Links links, LinkChanges changes, Clock clock) {
        this.database = database;
        this.links = links;
        this.changes = changes;
        this.clock = clock;
    }

    void start(@Observes StartupEvent start, JobQueue queue) {
        queue.serve("recipient-grace", Duration.ofSeconds(2), this::due, this::forget);
    }

    /** Tells which of these expired links keep their ids. Their campaigns are marked first, so that a crash leaves none for good. */
    Predicate<Link> keepers(List<LinkName> expired, Instant now) {
        Map<CampaignName, Instant> earliest = new HashMap<>();
        Map<CampaignName, Integer> graces = new HashMap<>();
        for (Link link : links.find(expired).await().indefinitely().values()) {
            if (link.campaign() != null && link.externalId() != null) {
                earliest.merge(campaignOf(link), endOf(link), Comparators::min);
            }
        }
        earliest.forEach((campaign, end) -> database.queryAndWait(NOTE, campaign.workspace(), campaign.name(), now, end)
                .forEach(row -> graces.put(campaign, row.getInteger(0))));
        return link -> graces.containsKey(campaignOf(link));
    }

    private List<CampaignName> due() {
        return SqlValues.list(
                database.queryAndWait(
                        "SELECT workspace, name FROM campaign WHERE forget_at <= $1 LIMIT 100", clock.instant()),
                row -> new CampaignName(row.getString(0), row.getString(1)));
    }

    private void forget(CampaignName campaign) {
        Instant now = clock.instant();
        Row before = database.queryAndWait(
                        "SELECT grace_days FROM campaign WHERE workspace = $1 AND name = $2",
                        campaign.workspace(),
                        campaign.name())
                .iterator()
                .next();
        Duration grace = Duration.ofDays(before.getInteger(0));
        boolean more = false;
        String cursor = null;
        do {
            LinkQuery query = new LinkQuery(campaign.workspace())
                    .campaign(campaign.name())
                    .after(Cursor.decode(cursor));
            Page<Link> page =
                    database.read(client -> query.page(client, STEP)).await().indefinitely();
            List<Link> kept = page.items().stream()
                    .filter(link -> link.url() == null && link.externalId() != null)
                    .toList();
            List<LinkName> over = kept.stream()
                    .filter(link -> !endOf(link).plus(grace).isAfter(now))
                    .map(Link::name)
                    .toList();
            changes.apply(
                            over,
                            Actor.system("expiry"),
                            link -> link.toBuilder().externalId(null).build())
                    .await()
                    .indefinitely();
            // A link that has yet to be wiped may be kept while this pass runs.
            more |= over.size() < kept.size()
                    || page.items().stream().anyMatch(link -> link.url() != null && link.expiresAt() != null);
            cursor = page.nextCursor();
        } while (cursor != null);
        database.queryAndWait(
                "UPDATE campaign SET forget_at = CASE WHEN $3 THEN $4::timestamptz END WHERE workspace = $1 AND name = $2 AND grace_days = $5",
                campaign.workspace(),
                campaign.name(),
                more,
                now.plus(BETWEEN_PASSES),
                before.getInteger(0));
    }

    private static CampaignName campaignOf(Link link) {
        return new CampaignName(link.workspace(), Strings.nullToEmpty(link.campaign()));
    }

    private static Instant endOf(Link link) {
        return requireNonNullElse(link.expiresAt(), link.updatedAt());
    }
}
