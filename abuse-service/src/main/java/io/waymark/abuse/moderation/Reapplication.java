package io.waymark.abuse.moderation;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import io.waymark.abuse.audit.TakedownHistory;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Gives a mapping database that was put back to an older state the takedowns in the audit log. It lifts nothing. */
@Singleton
final class Reapplication {
    private static final int PAGE = 1_000;
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(10);

    public record Reapplied(
            @Schema(description = "Links that had lost a takedown, and have it again.")
            long links,

            @Schema(description = "Workspaces that are suspended again.")
            long workspaces,

            @Schema(description = "Call again with it until it is null.", nullable = true) @Nullable
            String nextCursor) {}

    private final TakedownHistory history;
    private final Links links;
    private final Rulings rulings;

    Reapplication(TakedownHistory history, Links links, Rulings rulings) {
        this.history = history;
        this.links = links;
        this.rulings = rulings;
    }

    /** {@code cursor} is empty at first, and then the last link that was looked at. */
    Reapplied run(String cursor, String operator) {
        Stopwatch working = Stopwatch.createStarted();
        int workspaces = cursor.isEmpty() ? suspendAgain(operator) : 0;
        long changed = 0;
        String after = cursor;
        do {
            Map<String, Blocks> standing = history.standingAfter(after, PAGE);
            changed += takeDownAgain(standing, operator);
            if (standing.size() < PAGE) {
                return new Reapplied(changed, workspaces, null);
            }
            after = requireNonNull(Iterables.getLast(standing.keySet()));
        } while (working.elapsed().compareTo(ANSWER_WITHIN) < 0);
        return new Reapplied(changed, workspaces, after);
    }

    private int suspendAgain(String operator) {
        List<String> lost = history.suspended().stream()
                .filter(workspace -> !links.isSuspended(workspace))
                .toList();
        lost.forEach(workspace ->
                rulings.suspend(new Suspension(workspace, true), "Applied again after a restore.", operator));
        return lost.size();
    }

    private int takeDownAgain(Map<String, Blocks> standing, String operator) {
        ListMultimap<Block, Link> lost = ArrayListMultimap.create();
        for (Link link :
                links.named(standing.keySet().stream().map(LinkName::fromString).toList())) {
            standing.getOrDefault(link.name().toString(), Blocks.NONE).all().stream()
                    .filter(block -> !link.blocks().has(block))
                    .forEach(block -> lost.put(block, link));
        }
        Set<LinkName> changed = new HashSet<>();
        lost.keySet().forEach(block -> changed.addAll(rulings.reapply(block, lost.get(block), operator)));
        return changed.size();
    }
}
