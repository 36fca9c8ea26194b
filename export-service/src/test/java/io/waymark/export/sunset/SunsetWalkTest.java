package io.waymark.export.sunset;

import static io.waymark.core.policy.SunsetStage.ACTIVE;
import static io.waymark.core.policy.SunsetStage.ARCHIVED;
import static io.waymark.core.policy.SunsetStage.CLOSED;
import static io.waymark.core.policy.SunsetStage.NO_NEW_LINKS;
import static io.waymark.core.policy.SunsetStage.READ_ONLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.archive.answer.ArchivedSite;
import io.waymark.contract.archive.IdleRule;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.archive.SunsetApi.ChecklistItem;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sunset's rules over two years of an injected clock. */
class SunsetWalkTest {
    private static final ArchivedSite.Domain CUSTOMER = new ArchivedSite.Domain("go.example", "group:a", null, null);
    private static final Map<SunsetStage, Instant> DATES = Map.of(
            NO_NEW_LINKS,
            at("2031-01-01"),
            READ_ONLY,
            at("2031-04-01"),
            ARCHIVED,
            at("2031-07-01"),
            CLOSED,
            at("2032-01-01"));
    private static final Instant RETIRED_AT = at("2032-02-01");

    private Instant now = at("2030-06-01");
    private final InstantSource clock = () -> now;
    private Sunset sunset = Sunset.NONE;
    private Instant lastArchive = at("2030-05-01");
    private Checklist.Checked domain;
    private final Preview.Facts facts = new Preview.Facts(
            since -> !lastArchive.isBefore(since),
            () -> List.of(item()),
            () -> clock.instant().isBefore(RETIRED_AT) ? 1 : 0,
            () -> false);

    @Test
    void eachStageBeginsOnItsDateOnceNothingIsInItsWay() {
        sunset = sunset.announcing(DATES, now);
        assertThat(Checklist.noticeOf(item(), sunset).orElseThrow().text()).contains("go.example", "2032-01-01");

        assertThat(stageAt(at("2031-01-01").minusMillis(1))).isEqualTo(ACTIVE);
        assertThat(stageAt(at("2031-01-01"))).isEqualTo(NO_NEW_LINKS);
        assertThat(stageAt(at("2031-04-01"))).isEqualTo(READ_ONLY);

        assertThat(stageAt(at("2031-07-01")))
                .as("the only archive is older than the last edits")
                .isEqualTo(READ_ONLY);
        lastArchive = now;
        assertThat(stageAt(at("2031-07-02"))).isEqualTo(ARCHIVED);

        assertThat(stageAt(at("2032-01-01"))).isEqualTo(ARCHIVED);
        assertThat(obstaclesTo(CLOSED)).contains("Record who renews it", "have not reached their end date");
        record("2032-03-01", true);
        assertThat(stageAt(RETIRED_AT)).isEqualTo(ARCHIVED);
        assertThat(obstaclesTo(CLOSED)).contains("still points at us").doesNotContain("end date");
        record("2032-03-01", null);
        assertThat(obstaclesTo(CLOSED)).contains("DNS gave no answer");
        record("2032-03-01", false);
        assertThat(stageAt(at("2032-03-01"))).isEqualTo(ARCHIVED);
        assertThat(obstaclesTo(CLOSED)).contains("It lapsed on 2032-03-01");
        record("2040-03-01", false);
        assertThat(stageAt(at("2032-03-02"))).isEqualTo(CLOSED);

        assertThat(obstaclesTo(ARCHIVED)).contains("no way back");
    }

    @Test
    void goingBackWithdrawsTheLaterDates() {
        sunset = sunset.announcing(DATES, now);
        stageAt(at("2031-01-01"));
        stageAt(at("2031-04-01"));

        assertThat(obstaclesTo(NO_NEW_LINKS)).isEmpty();
        sunset = sunset.movedTo(NO_NEW_LINKS, now);

        assertThat(stageAt(at("2035-01-01"))).isEqualTo(NO_NEW_LINKS);
        assertThat(sunset.dates()).containsOnlyKeys(NO_NEW_LINKS);
    }

    @Test
    void noStageIsSkippedAndDatesRunForward() {
        assertThat(obstaclesTo(READ_ONLY)).contains("no-new-links comes first");
        assertThatThrownBy(() -> sunset.announcing(Map.of(CLOSED, at("2032-01-01")), now))
                .hasMessageContaining("no-new-links needs a date");
        assertThatThrownBy(() -> sunset.announcing(Map.of(NO_NEW_LINKS, at("2030-01-01")), now))
                .hasMessageContaining("in the past");
        assertThatThrownBy(() ->
                        sunset.announcing(Map.of(NO_NEW_LINKS, at("2032-01-01"), READ_ONLY, at("2031-01-01")), now))
                .hasMessageContaining("read-only");
    }

    @Test
    void anIdleRuleNeedsAPastSpanAndEnoughNotice() {
        Duration notice = Duration.ofDays(30);
        IdleRule rule = new IdleRule(at("2029-06-01"), at("2030-06-01"), at("2030-07-01"), false);

        rule.check(now, notice);
        assertThatThrownBy(() -> rule.check(now.minusSeconds(1), notice)).hasMessageContaining("in the future");
        assertThatThrownBy(() -> rule.check(now.plusSeconds(1), notice)).hasMessageContaining("30d at least");
        assertThat(Stream.of(null, at("2029-05-31"), at("2029-06-01"), at("2030-06-02"))
                        .map(rule::isIdle))
                .containsExactly(true, true, false, false);
    }

    private SunsetStage stageAt(Instant time) {
        now = time;
        sunset.dueAt(clock.instant())
                .filter(due -> obstaclesTo(due).isEmpty())
                .ifPresent(due -> sunset = sunset.movedTo(due, clock.instant()));
        return sunset.stage();
    }

    private String obstaclesTo(SunsetStage stage) {
        return String.join(" ", Preview.of(sunset, stage, facts).obstacles());
    }

    private void record(String lapsesOn, Boolean pointsAtUs) {
        domain = new Checklist.Checked(
                new ChecklistEntry("The customer", LocalDate.parse(lapsesOn), null, false), pointsAtUs, now);
    }

    private ChecklistItem item() {
        return Checklist.itemOf(CUSTOMER, domain, clock.instant());
    }

    private static Instant at(String date) {
        return Instant.parse(date + "T00:00:00Z");
    }
}
