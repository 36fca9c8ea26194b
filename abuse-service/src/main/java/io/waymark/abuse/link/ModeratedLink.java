package io.waymark.abuse.link;

import io.waymark.core.link.Block;
import io.waymark.core.link.LinkStatus;
import io.waymark.platform.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A link as a moderator sees it.
 *
 * @param cleared a moderator restored it, so lists don't apply until its destination changes
 */
public record ModeratedLink(
        String domain,
        String code,
        String shortUrl,
        @Nullable String url,
        @Nullable String host,
        String workspace,
        LinkStatus status,
        @Nullable String disabledBy,
        @Nullable String disabledReason,
        List<Block> blocks,
        boolean cleared) {

    public static ModeratedLink of(StoredLink link, Site site) {
        String domain = link.name().domain();
        return new ModeratedLink(
                domain,
                link.code(),
                site.shortUrl(domain, link.code()),
                link.url(),
                link.host(),
                link.workspace(),
                link.status(),
                link.blocks().disabledBy(),
                link.blocks().disabledReason(),
                link.blocks().all(),
                link.cleared());
    }
}
