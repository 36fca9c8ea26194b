package io.waymark.abuse.moderation;

import com.google.common.base.Stopwatch;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Position;
import io.waymark.contract.abuse.ModerationApi.LinksToHost;
import io.waymark.contract.abuse.ModerationApi.ModeratedLink;
import io.waymark.contract.abuse.ModerationApi.Sweep;
import io.waymark.contract.abuse.ModerationApi.SweepPreview;
import io.waymark.core.link.Link;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads the link table for a moderator, and changes nothing. No index knows hosts, so a call reads for a few seconds and gives a cursor. */
@Singleton
final class LinkSearch {
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(4);
    private static final int PAGE = 2_000;
    private static final int MOST_LISTED = 100;
    private static final int EXAMPLES = 20;

    private final Links links;
    private final SweepRulings rulings;

    LinkSearch(Links links, SweepRulings rulings) {
        this.links = links;
        this.rulings = rulings;
    }

    LinksToHost leadingTo(String host, Position from) {
        Predicate<Link> matches = SweepRulings.leadsTo(host);
        List<ModeratedLink> found = new ArrayList<>();
        String next = read(from, null, page -> {
            page.stream().filter(matches).map(links::view).forEach(found::add);
            return found.size() < MOST_LISTED;
        });
        return new LinksToHost(found, next);
    }

    SweepPreview preview(Sweep sweep, Position from) {
        AtomicLong checked = new AtomicLong();
        AtomicLong changed = new AtomicLong();
        List<ModeratedLink> examples = new ArrayList<>();
        String next = read(from, sweep.workspace(), page -> {
            List<Link> found = rulings.wouldChange(sweep, page);
            checked.addAndGet(page.size());
            changed.addAndGet(found.size());
            found.stream().limit(EXAMPLES - examples.size()).map(links::view).forEach(examples::add);
            return true;
        });
        return new SweepPreview(checked.get(), changed.get(), examples, next);
    }

    /** Gives the cursor of the rest, or null at the table's end. */
    private @Nullable String read(Position from, @Nullable String workspace, Predicate<List<Link>> wantsMore) {
        Stopwatch reading = Stopwatch.createStarted();
        for (Position position = from; ; ) {
            Links.Page page = links.after(position, workspace, PAGE);
            boolean goOn = wantsMore.test(page.links());
            position = page.end();
            if (page.links().size() < PAGE) {
                return null;
            }
            if (!goOn || reading.elapsed().compareTo(ANSWER_WITHIN) > 0) {
                return position.asCursor();
            }
        }
    }
}
