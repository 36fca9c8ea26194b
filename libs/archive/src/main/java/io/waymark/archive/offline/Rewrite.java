package io.waymark.archive.offline;

import static java.util.Objects.requireNonNullElse;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.table.Source;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Withdraws links from an archive, in its table and in its server's files alike, so that a restore keeps the change. */
public final class Rewrite {
    private static final String REASON = "Taken down in the archive.";

    /** What the chosen links answer with afterwards. Gone erases the destination, and can't be undone. */
    public enum To {
        WARNING,
        GONE
    }

    /** {@code changed} leaves out the chosen links that were already so. */
    public record Result(long chosen, long changed) {}

    private final Predicate<Link> chosen;
    private final UnaryOperator<Link> change;
    private final Instant now;

    private Rewrite(Predicate<Link> chosen, UnaryOperator<Link> change, Instant now) {
        this.chosen = chosen;
        this.change = change;
        this.now = now;
    }

    /** {@code shortUrl} may lack its scheme, and may be any spelling that reaches the link. */
    public static Rewrite ofLink(String shortUrl, To to, Instant now) {
        String[] parts = shortUrl.strip().replaceFirst("(?i)^https?://", "").split("/", 2);
        if (parts.length < 2) {
            throw new InvalidInputException("link", "'" + shortUrl + "' is not a short link such as go.example/abc.");
        }
        String domain = DomainName.normalize(parts[0]);
        ShortCode code = ShortCode.of(requireNonNullElse(PathSegment.decode(parts[1]), parts[1]));
        return withdrawing(
                row -> row.domain().equals(domain)
                        && row.folded().equals(code.folded())
                        && row.isReachedBy(code.spelling()),
                to,
                now);
    }

    /** Each entry is a host, which covers its subdomains, or a host and a path. */
    public static Rewrite ofDestinations(Stream<String> entries, To to, Instant now) {
        Blocklist.Builder builder = Blocklist.builder(new SecureRandom().nextLong());
        entries.forEach(builder::block);
        Blocklist blocklist = builder.build();
        return withdrawing(row -> row.destinations().stream().anyMatch(blocklist::lists), to, now);
    }

    /** Links that are past their expiry or their end date. A disabled one keeps its warning. */
    public static Rewrite ofExpired(Instant now) {
        return new Rewrite(
                row -> row.status() == LinkStatus.ACTIVE && row.statusAt(now) == LinkStatus.EXPIRED,
                row -> row.wiped(LinkStatus.EXPIRED),
                now);
    }

    private static Rewrite withdrawing(Predicate<Link> chosen, To to, Instant now) {
        UnaryOperator<Link> change = switch (to) {
            case WARNING ->
                row -> row.isWiped() || row.blocks().hasTakedownOfDestination()
                        ? row
                        : row.disabled(Blocks.BY_MODERATOR, REASON).toBuilder()
                                .cleared(false)
                                .build();
            case GONE -> row -> row.status() == LinkStatus.DELETED ? row : row.wiped(LinkStatus.DELETED);
        };
        return new Rewrite(chosen, change, now);
    }

    public Result applyTo(Archive archive) throws IOException {
        AtomicLong matched = new AtomicLong();
        AtomicLong changed = new AtomicLong();
        Source<ArchivedLink> rewritten = archive.rows().map(row -> {
            if (!chosen.test(row.link())) {
                return row;
            }
            matched.incrementAndGet();
            Link next = change.apply(row.link());
            if (next.equals(row.link())) {
                return row;
            }
            changed.incrementAndGet();
            return new ArchivedLink(next.revisedAt(now), row.listed() && !next.isWiped());
        });
        Archive.write(archive.contents().withRows(rewritten), archive.manifest().options(), now, archive.folder());
        return new Result(matched.get(), changed.get());
    }
}
