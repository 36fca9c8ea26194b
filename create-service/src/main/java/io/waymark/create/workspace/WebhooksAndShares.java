package io.waymark.create.workspace;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.create.audit.Audit;

/** What would go on sending a workspace's data out after its last person has gone. */
public final class WebhooksAndShares {
    private WebhooksAndShares() {}

    /** For a transaction on entities. */
    public static Uni<Void> endAll(String workspace, String actor) {
        return Panache.executeUpdate("delete from ShareRow where workspace = ?1", workspace)
                .chain(() -> Panache.executeUpdate("delete from WebhookRow where workspace = ?1", workspace))
                .chain(ended -> ended == 0
                        ? Uni.createFrom().voidItem()
                        : Audit.add(workspace, actor, "webhook.deleted", workspace, "all " + ended));
    }
}
