package io.waymark.abuse.moderation;

import static java.util.Objects.requireNonNull;

import io.waymark.abuse.link.StoredLink;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.Block;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A decision about all links to a host, or all links of a workspace, and how far it has got.
 *
 * @param action {@code disable} or {@code restore}
 * @param changed the links that it took down, or that are no longer taken down
 */
public record Sweep(
        long id,
        String action,
        @Nullable String host,
        @Nullable String workspace,
        String reason,
        boolean includeListed,
        String actor,
        long checked,
        long changed,
        boolean done) {

    boolean disables() {
        return action.equals("disable");
    }

    /** The host or the workspace. */
    String subject() {
        return requireNonNull(host != null ? host : workspace);
    }

    Block block() {
        return new Block(host == null ? Block.Kind.ACCOUNT : Block.Kind.HOST, host, reason);
    }

    /** A host covers its subdomains, in any spelling. */
    Predicate<StoredLink> selection() {
        Blocklist hosts =
                host == null ? null : Blocklist.builder(id).block(host).build();
        return link -> {
            String url = link.url();
            return url != null && (hosts == null || hosts.lists(url));
        };
    }
}
