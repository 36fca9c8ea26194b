package io.waymark.create.link;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import io.waymark.core.link.Block;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.audit.Audit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Says what happened to links, for the audit record. Many links at once are one event, unless a moderator acted. */
final class LinkAudit {
    private static final Map<String, Function<Link, @Nullable Object>> FIELDS = ImmutableMap.of(
            "url", Link::url,
            "title", Link::title,
            "tags", Link::tags,
            "expiresAt", Link::expiresAt,
            "retiresAt", Link::retiresAt,
            "behaviour", Link::behaviour);

    record Kind(String workspace, String verb, String detail) {}

    private LinkAudit() {}

    static List<Audit.Entry> ofCreation(List<Link> links, Actor actor) {
        String verb = actor.workspace() == null ? "restored-from-archive" : "created";
        return entries(Multimaps.index(links, link -> new Kind(link.workspace(), verb, "")), actor);
    }

    static List<Audit.Entry> of(List<Change> changes, Actor actor) {
        ListMultimap<Kind, Link> links = LinkedListMultimap.create();
        if (actor.audited()) {
            changes.forEach(change ->
                    kindsOf(change.before(), change.after()).forEach(kind -> links.put(kind, change.after())));
        }
        return entries(links, actor);
    }

    private static List<Audit.Entry> entries(ListMultimap<Kind, Link> byKind, Actor actor) {
        List<Audit.Entry> entries = new ArrayList<>();
        Multimaps.asMap(byKind).forEach((kind, links) -> {
            if (links.size() == 1 || actor.equals(Actor.MODERATOR)) {
                links.forEach(link -> entries.add(new Audit.Entry(
                        kind.workspace(),
                        actor.name(),
                        "link." + kind.verb(),
                        link.name().toString(),
                        kind.detail())));
            } else {
                String campaign = links.get(0).campaign();
                boolean ofOneCampaign =
                        campaign != null && links.stream().allMatch(link -> campaign.equals(link.campaign()));
                entries.add(new Audit.Entry(
                        kind.workspace(),
                        actor.name(),
                        "links." + kind.verb(),
                        ofOneCampaign ? Strings.nullToEmpty(campaign) : "",
                        (links.size() + " links " + kind.detail()).strip()));
            }
        });
        return entries;
    }

    /** None for a scan that found nothing. */
    static List<Kind> kindsOf(Link before, Link after) {
        String workspace = after.workspace();
        if (!before.workspace().equals(workspace)) {
            return List.of(
                    new Kind(before.workspace(), "moved-out", "to " + workspace),
                    new Kind(workspace, "moved-in", "from " + before.workspace()));
        }
        if (after.isWiped() || (after.url() == null && before.url() != null)) {
            return List.of(new Kind(workspace, after.status() == LinkStatus.DELETED ? "deleted" : "wiped", ""));
        }
        List<Block> added = after.blocks().all().stream()
                .filter(block -> !before.blocks().all().contains(block))
                .toList();
        List<Block> lifted = before.blocks().all().stream()
                .filter(block -> !after.blocks().all().contains(block))
                .toList();
        if (!added.isEmpty()) {
            return List.of(new Kind(workspace, added.get(0).kind().isTakedown() ? "taken-down" : "disabled", ""));
        }
        if (!lifted.isEmpty()) {
            return List.of(new Kind(workspace, lifted.get(0).kind().isTakedown() ? "restored" : "enabled", ""));
        }
        String changed = Audit.changedFields(FIELDS, before, after);
        return changed.isEmpty() ? List.of() : List.of(new Kind(workspace, "changed", changed));
    }
}
