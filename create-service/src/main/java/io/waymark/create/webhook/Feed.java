package io.waymark.create.webhook;

import io.waymark.contract.internal.ClickFeedApi.Extent;
import io.waymark.core.click.FeedCursor;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that webhooks follow with a cursor. */
interface Feed {
    /** What lies between a cursor and {@code end}. It has no message if none of that is for this webhook. */
    record Stretch(@Nullable Message message, FeedCursor end) {}

    String name();

    boolean serves(String event);

    /** A workspace for which it never had anything is left out. */
    Map<String, Extent> extents(List<String> workspaces);

    Stretch read(WebhookRow webhook, WebhookCursor cursor);
}
