package io.waymark.create.webhook;

import io.waymark.contract.internal.ClickFeedApi;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;

/** All that a webhook can follow. */
@Singleton
final class Feeds {
    private final List<Feed> all;

    Feeds(LinkFeed links, ClickFeedApi analytics) {
        all = List.of(
                links,
                new ClickFeed("clicks", false, analytics),
                new ClickFeed("campaign.first-clicks", true, analytics));
    }

    List<Feed> all() {
        return all;
    }

    /** A cursor in each feed that the webhook follows. */
    List<WebhookCursor> cursorsFor(WebhookRow webhook, Instant since) {
        return all.stream()
                .filter(feed -> webhook.eventList().stream().anyMatch(feed::serves))
                .map(feed -> WebhookCursor.of(webhook, feed.name(), since))
                .toList();
    }
}
