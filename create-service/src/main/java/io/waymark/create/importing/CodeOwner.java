package io.waymark.create.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** As much of a link as decides what becomes of a row that wants its code. A dry run keeps one for every row. */
record CodeOwner(
        String workspace,
        String code,
        boolean caseSensitive,
        @Nullable HashCode destination,
        Instant openUntil) {
    static CodeOwner of(Link link) {

        return new CodeOwner(
                link.workspace(),
                link.code(),
                link.caseSensitive(),
                link.url() == null ? null : Hashing.sha256().hashString(String.join("\n", link.destinations()), UTF_8),
                link.status() != LinkStatus.ACTIVE || link.behaviour().hasNoClicksLeft()
                        ? Instant.MIN
                        : requireNonNullElse(link.expiresAt(), Instant.MAX));
    }

    boolean isOpenAt(Instant now) {
        return now.isBefore(openUntil);
    }

    /** Of codes that fold alike, only case-sensitive ones that are spelled apart can live side by side. */
    boolean blocks(Link wanted) {
        return !wanted.caseSensitive() || isReachedBy(wanted.code());
    }

    /** For a spelling that folds like this code. */
    boolean isReachedBy(String spelling) {
        return !caseSensitive || code.equals(spelling);
    }

    /** Why the link that this one blocks can't count as imported already, or null if it can. */
    @Nullable
    String objectionTo(Link wanted, Instant now) {
        String taken = "'" + wanted.code() + "' is taken on " + wanted.domain();
        if (!workspace.equals(wanted.workspace())) {
            return taken + ".";
        }
        if (ShortCode.ancestors(code).size()
                != ShortCode.ancestors(wanted.code()).size()) {
            return taken + " by '" + code + "': no code can lie beneath a link that forwards paths.";
        }
        if (!isReachedBy(wanted.code())) {
            return taken + " by '" + code
                    + "', which differs only in letter case. If case matters, import with caseSensitive=true.";
        }
        if (destination == null) {
            boolean gone = wanted.url() == null || wanted.statusAt(now) == LinkStatus.EXPIRED;
            return gone ? null : taken + " by a link that was deleted or has expired. A code is never issued again.";
        }
        return destination.equals(of(wanted).destination)
                ? null
                : taken + " by your link '" + code
                        + "', which has another destination. An import never overwrites a link.";
    }
}
