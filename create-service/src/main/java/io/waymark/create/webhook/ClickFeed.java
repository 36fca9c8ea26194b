package io.waymark.create.webhook;

import io.waymark.contract.internal.ClickFeedApi;
import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.core.click.FeedCursor;
import java.util.List;
import java.util.Map;

/** The click listing, a page to a message. Its name is its event's. */
record ClickFeed(String name, boolean firstOnly, ClickFeedApi analytics) implements Feed {
    @Override
    public boolean serves(String event) {
        return event.equals(name);
    }

    @Override
    public Map<String, Extent> extents(List<String> workspaces) {
        return analytics
                .extents(new ClickFeedApi.Workspaces(workspaces))
                .await()
                .indefinitely()
                .byWorkspace();
    }

    @Override
    public Stretch read(WebhookRow webhook, WebhookCursor cursor) {
        FeedCursor until = cursor.pendingUntil == null ? null : FeedCursor.parse(cursor.pendingUntil);
        ClickPage page = analytics
                .page(new ClickFeedApi.PageRequest(
                        webhook.workspace, FeedCursor.parse(cursor.next), until, cursor.since, firstOnly))
                .await()
                .indefinitely();
        Message message = page.clicks().isEmpty()
                ? null
                : new Message(
                        Message.idOf(cursor.id, cursor.next, page.nextCursor()),
                        name,
                        page.clicks().get(page.clicks().size() - 1).at(),
                        Map.of("clicks", page.clicks()));
        return new Stretch(message, FeedCursor.parse(page.nextCursor()));
    }
}
