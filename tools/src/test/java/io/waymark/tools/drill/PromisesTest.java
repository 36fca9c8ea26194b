package io.waymark.tools.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PromisesTest {
    private static final Journal.Link LINK = new Journal.Link("abc", "https://example.org/1", 0);

    private final Journal journal = new Journal();
    private final Promises promises = new Promises(journal);

    @BeforeEach
    void acknowledge() {
        journal.links.add(LINK);
    }

    private void visit(long at, int status, String location) {
        journal.visits.add(new Journal.Visit(LINK, "redirect", at, at + 1, status, location));
    }

    @Test
    void aLinkMayLeadOnlyToItsOwnDestinations() {
        journal.changes.put(LINK, new Journal.Change("https://example.org/2", Journal.NEVER));
        visit(1, 302, "https://example.org/2");
        assertThat(promises.linksAreKept(Set.of("abc"))).isEmpty();

        visit(2, 302, "https://example.org/3");
        assertThat(promises.linksAreKept(Set.of())).hasSize(2);
    }

    @Test
    void onlyAYoungLinkMayBeUnknown() {
        visit(2_000, 404, "");
        visit(2_001, 404, "");

        assertThat(promises.noLinkIsNotFound()).hasSize(1);
    }

    @Test
    void onlyADatabaseOutageExcusesALateRedirect() {
        journal.changes.put(LINK, new Journal.Change(null, 1_000));
        journal.faults.add(new Journal.Fault(List.of("redis"), Journal.Strike.KILL, 5_000, 9_000));
        journal.faults.add(new Journal.Fault(List.of("postgres"), Journal.Strike.FREEZE, 20_000, 30_000));
        List.of(6_000L, 6_001L, 25_000L).forEach(at -> visit(at, 302, LINK.url()));

        assertThat(promises.withdrawalsAreOnTime()).hasSize(1);
    }

    @Test
    void aClickMayBeLostOnlyJustBeforeAKill() {
        journal.faults.add(new Journal.Fault(List.of("redirect"), Journal.Strike.KILL, 1_000, 9_000));
        visit(800, 302, LINK.url());
        visit(950, 302, LINK.url());
        visit(1_001, Journal.UNANSWERED, "");

        assertThat(LongStream.range(0, 5)
                        .filter(count ->
                                promises.clicksCountOnce(Map.of("abc", count)).isEmpty()))
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void onlyAWithdrawnLinkMayBeGone() {
        visit(1, 410, "");
        assertThat(promises.linksAreKept(Set.of("abc"))).hasSize(1);

        journal.changes.put(LINK, new Journal.Change("https://example.org/2", 0));
        assertThat(promises.linksAreKept(Set.of("abc"))).hasSize(1);

        journal.changes.put(LINK, new Journal.Change(null, Journal.NEVER));
        assertThat(promises.linksAreKept(Set.of("abc"))).isEmpty();
    }

    @Test
    void aDeletedTopicMayLoseItsOwnClicksButCountsNoneTwice() {
        journal.faults.add(new Journal.Fault(List.of(), Journal.Strike.DELETED_TOPIC, 1_000, 9_000));
        List.of(500L, 2_000L, 3_000L, 9_500L).forEach(at -> visit(at, 302, LINK.url()));

        assertThat(LongStream.range(0, 6)
                        .filter(count ->
                                promises.clicksCountOnce(Map.of("abc", count)).isEmpty()))
                .containsExactly(2L, 3L, 4L);
    }

    @Test
    void aFullSpoolExcusesNoOtherReplica() {
        journal.faults.add(new Journal.Fault(List.of("redirect-2"), Journal.Strike.FULL_SPOOL, 1_000, 9_000));
        visit(2_000, 302, LINK.url());

        assertThat(promises.clicksCountOnce(Map.of())).hasSize(1);
    }

    @Test
    void eachLossNeedsItsOwnRangeToBeCalledIncomplete() {
        Journal.Fault spool = new Journal.Fault(List.of("redirect"), Journal.Strike.FULL_SPOOL, 1_000, 9_000);
        Journal.Fault topic = new Journal.Fault(List.of(), Journal.Strike.DELETED_TOPIC, 20_000, 30_000);
        journal.faults.addAll(List.of(spool, topic));
        List.of(2_000L, 25_000L).forEach(at -> visit(at, 302, LINK.url()));

        assertThat(promises.lossesAreReported(Map.of(), List.of(spool, topic))).isEmpty();
        assertThat(promises.lossesAreReported(Map.of(), List.of(spool))).hasSize(1);
        assertThat(promises.lossesAreReported(Map.of("abc", 2L), List.of())).isEmpty();
    }
}
