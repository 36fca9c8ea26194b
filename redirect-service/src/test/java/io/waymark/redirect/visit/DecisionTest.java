package io.waymark.redirect.visit;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.routing.Visitor;
import io.waymark.mapping.LiveBlocklist;
import io.waymark.redirect.lookup.Found;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecisionTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();
    private static final long NEVER = ServedLink.NEVER;
    private static final Map<String, String> WITH_CDN = Map.of(
            "WAYMARK_POLICY_CLICK_STATS",
            "none",
            "WAYMARK_POLICY_CDN_CACHING",
            "true",
            "WAYMARK_POLICY_REPEAT_CLICK_WINDOW",
            "9s");

    private static Decision decision(Map<String, String> settings) {
        return new Decision(Plan.of(Policy.fromEnvironment(settings)));
    }

    private static ServedLink link(long expiresAt, long unscannedSince, boolean goodRecord, boolean cleared) {
        return new ServedLink(
                "a",
                false,
                1,
                LinkStatus.ACTIVE,
                "https://bad.example/x",
                expiresAt,
                NEVER,
                Behaviour.basic(false),
                false,
                cleared,
                unscannedSince,
                goodRecord,
                "user:1",
                null,
                false,
                null);
    }

    private static Answer answer(Decision decision, ServedLink link, LiveBlocklist.Loaded blocklist, long now) {
        return decision.answer(link, decision.resolve(link, Visitor.UNKNOWN, blocklist, now), blocklist, now);
    }

    private static LiveBlocklist.Loaded empty(long confirmedAt) {
        return new LiveBlocklist.Loaded(Blocklist.EMPTY, 0, confirmedAt);
    }

    @ParameterizedTest
    @CsvSource({
        "internal,   false, 1,  false, REDIRECT",
        "anonymous,  false, 1,  true,  HELD",
        "anonymous,  false, 25, false, REDIRECT",
        "anonymous,  false,   , false, REDIRECT",
        "registered, false, 1,  false, HELD",
        "registered, false, 1,  true,  REDIRECT",
        "internal,   true,    , true,  HELD"
    })
    void withNoBlocklistThePolicyDecides(
            String creators, String failClosed, Long unscannedHours, boolean goodRecord, Answer expected) {
        Decision decision =
                decision(Map.of("WAYMARK_POLICY_CREATORS", creators, "WAYMARK_POLICY_FAIL_CLOSED", failClosed));
        ServedLink link =
                link(NEVER, unscannedHours == null ? NEVER : NOON - unscannedHours * 3_600_000, goodRecord, false);

        assertThat(answer(decision, link, null, NOON)).isEqualTo(expected);
        assertThat(answer(decision, link, empty(NOON), NOON)).isEqualTo(Answer.REDIRECT);
    }

    @Test
    void aListingWarnsUntilTheNextSnapshotDropsItUnlessAModeratorClearedTheLink() {
        Decision decision = decision(Map.of());
        var listing = new LiveBlocklist.Loaded(
                Blocklist.builder(1).block("bad.example").build(), 1, NOON);
        var later = new LiveBlocklist.Loaded(
                Blocklist.builder(1).block("worse.example").build(), 2, NOON);

        assertThat(answer(decision, link(NEVER, NEVER, true, false), listing, NOON))
                .isEqualTo(Answer.WARNING);
        assertThat(answer(decision, link(NEVER, NEVER, true, true), listing, NOON))
                .isEqualTo(Answer.REDIRECT);
        assertThat(answer(decision, link(NEVER, NEVER, true, false), later, NOON))
                .isEqualTo(Answer.REDIRECT);
    }

    @Test
    void aLinkStopsAtTheInstantItExpires() {
        ServedLink link = link(NOON, NEVER, true, false);

        assertThat(answer(decision(Map.of()), link, empty(NOON), NOON - 1)).isEqualTo(Answer.REDIRECT);
        assertThat(answer(decision(Map.of()), link, empty(NOON), NOON)).isEqualTo(Answer.GONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | 0  |    | public, s-maxage=25, max-age=9
            25  | 0  |    | public, s-maxage=25, max-age=9
            30  | 0  |    | public, s-maxage=25, max-age=4
            0   | 50 |    | public, s-maxage=9, max-age=0
            900 | 0  |    | private, no-store
            0   | 0  | 11 | public, s-maxage=10, max-age=0
            0   | 0  | 1  | private, no-store
            """)
    void cachesGetWhatTheRowsAgeTheBlocklistsAgeAndTheExpiryLeave(
            long rowAge, long blocklistAge, Long expiresIn, String header) {
        Found found = new Found(
                link(expiresIn == null ? NEVER : NOON + expiresIn * 1000, NEVER, true, false), NOON - rowAge * 1000);

        assertThat(decision(WITH_CDN)
                        .cacheControl(found, empty(NOON - blocklistAge * 1000), NOON)
                        .toString())
                .isEqualTo(header);
    }
}
