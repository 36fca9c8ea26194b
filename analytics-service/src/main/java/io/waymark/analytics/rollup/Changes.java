package io.waymark.analytics.rollup;

import static java.util.Objects.requireNonNull;

import io.waymark.analytics.classify.Visit;
import io.waymark.contract.internal.LinkRef;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/**
 * Sums many clicks in memory, then writes each rollup row once.
 *
 * <p>Every transaction locks links, then groups, then campaigns, each in key order, so none can deadlock. The rows
 * that many transactions share come last, and are held for the shortest time.
 */
public final class Changes {
    /** About how many links a transaction should change: enough to spread its cost, and little to hold in memory. */
    public static final int LINKS_A_TRANSACTION = 24_000;

    private static final int CELLS_A_TRANSACTION = 50_000;

    private final Map<LinkRef, SubjectChange> links = new HashMap<>();
    private int cells;

    public void add(Visit visit, int weight) {
        SubjectChange link = link(visit);
        cells += link.count(visit, weight) ? 1 : 0;
        if (visit.cell().isPerson()) {
            link.observe(visit);
        }
    }

    /** Takes back an earlier {@link #add}. If it was a person's, {@link #observe} all that day's visits again afterwards. */
    public void retract(Visit visit, int weight) {
        cells += link(visit).count(visit, -weight) ? 1 : 0;
    }

    /** Notes a person among the day's visitors and in the link's first and last click, without counting a click. */
    public void observe(Visit visit) {
        if (visit.cell().isPerson()) {
            link(visit).observe(visit);
        }
    }

    public boolean isFull() {
        return links.size() >= LINKS_A_TRANSACTION || cells >= CELLS_A_TRANSACTION;
    }

    public void write(Handle transaction) {
        followMoves(transaction);
        // First, since writing a link's days merges what is stored into them.
        Map<GroupRows.Group, SubjectChange> groups = groups();
        CampaignClickLog clickLog = new CampaignClickLog();
        LinkRows.add(transaction, links, clickLog);
        DayRows.add(transaction, links.values());
        LinkRows.redoTimes(transaction, links);
        GroupRows.lock(transaction, groups);
        DayRows.add(transaction, groups.values());
        clickLog.write(transaction);
    }

    /** Keeps nothing but the time of each link's last click by a person. */
    public void writeLastClicks(Handle transaction) {
        followMoves(transaction);
        CampaignClickLog clickLog = new CampaignClickLog();
        LinkRows.touch(transaction, links, clickLog);
        clickLog.write(transaction);
    }

    void include(LinkRef link, SubjectChange change) {
        links.computeIfAbsent(link, unused -> new SubjectChange(change.campaign))
                .include(change);
    }

    private void followMoves(Handle transaction) {
        Owners.of(transaction, links.keySet())
                .forEach((before, now) -> include(now, requireNonNull(links.remove(before))));
    }

    private SubjectChange link(Visit visit) {
        return links.computeIfAbsent(
                visit.linkRef(), unused -> new SubjectChange(visit.click().campaign()));
    }

    private Map<GroupRows.Group, SubjectChange> groups() {
        Map<GroupRows.Group, SubjectChange> groups = new HashMap<>();
        links.forEach((link, change) -> groups.computeIfAbsent(
                        new GroupRows.Group(link.workspace(), change.campaign, link.domain()),
                        group -> new SubjectChange(group.campaign()))
                .includeDaysOf(change));
        return groups;
    }
}
