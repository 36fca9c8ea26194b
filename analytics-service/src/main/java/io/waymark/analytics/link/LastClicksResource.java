package io.waymark.analytics.link;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LastClicksApi;
import io.waymark.contract.internal.LastClicksApi.LastClicks;
import io.waymark.contract.internal.LastClicksApi.OwnedLinks;
import io.waymark.contract.internal.LinkRef;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

@Requires(Permission.INTERNAL)
public class LastClicksResource implements LastClicksApi {
    private static final int MOST_LINKS = 10_000;

    private final Jdbi jdbi;

    LastClicksResource(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    @Blocking
    @Override
    public Uni<LastClicks> lastClicks(@Nullable OwnedLinks asked) {
        List<LinkRef> links = AskedLinks.checked(asked == null ? null : asked.links(), MOST_LINKS, link -> link);
        return Uni.createFrom().item(new LastClicks(jdbi.withHandle(handle -> LinkTotals.of(handle, links))));
    }
}
