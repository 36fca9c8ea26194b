package io.waymark.abuse.moderation;

import io.waymark.abuse.link.StoredLink;
import io.waymark.core.blocklist.Blocklist;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A decision about all links to a host, or all links of a workspace, and how far it has got.
 *
 * @param action {@code disable} or {@code restore}
 */
public record Sweep(
        long id,
        String action,
        @Nullable String host,
        @Nullable String workspace,
        String reason,
        String actor,
        long checked,
        long changed,
        boolean done) {

    boolean disables() {
        return action.equals("disable");
    }

    /** A host covers its subdomains, in any spelling. Only what was taken down is restored. */
    Predicate<StoredLink> selection() {
        Blocklist hosts =
                host == null ? null : Blocklist.builder(id).block(host).build();
        return link -> {
            String url = link.url();
            return url != null && link.isTakenDown() != disables() && (hosts == null || hosts.lists(url));
        };
    }
}
