package io.waymark.analytics.stats;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.analytics.database.Epoch;
import io.waymark.analytics.parameter.TimeRange;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class BucketsTest {
    @Test
    void theDayOnWhichClocksGoBackHasTwentyFiveHours() {
        assertThat(buckets("2030-10-27", "2030-10-27", "Europe/Berlin", true).starts())
                .hasSize(25);
        assertThat(buckets("2030-10-26", "2030-10-28", "Europe/Berlin", false).starts())
                .extracting(start -> start.toOffsetDateTime().toString())
                .containsExactly("2030-10-26T00:00+02:00", "2030-10-27T00:00+02:00", "2030-10-28T00:00+01:00");
    }

    @Test
    void inAHalfHourZoneAnHourBelongsToTheDayInWhichItStarts() {
        Buckets days = buckets("2030-03-01", "2030-03-02", "Asia/Kolkata", false);

        assertThat(days.starts()).hasSize(2);
        assertThat(days.startFor(hour("2030-03-01T18:00:00Z")).getDayOfMonth()).isEqualTo(1);
        assertThat(days.startFor(hour("2030-03-01T19:00:00Z")).getDayOfMonth()).isEqualTo(2);
        assertThat(days.note()).contains("Asia/Kolkata");
    }

    @Test
    void everyHourOfAnyRangeInAnyZoneHasABucket() {
        Random random = new Random(3);
        for (String name : new TreeSet<>(ZoneId.getAvailableZoneIds())) {
            Instant from = Instant.parse("2011-01-01T00:00:00Z").plusSeconds(random.nextInt(400_000_000));
            Instant to = from.plusSeconds(1 + random.nextInt(900_000));
            Buckets days = buckets(from.toString(), to.toString(), name, false);

            for (int hour = days.fromHour(); hour < days.toHour(); hour++) {
                assertThat(days.startFor(hour).toLocalDate())
                        .isEqualTo(days.timeOf(hour).toLocalDate());
            }
        }
    }

    @Test
    void weeksStartOnMondayAndAMonthIsComparedWithTheMonthBefore() {
        ZoneId berlin = ZoneId.of("Europe/Berlin");
        TimeRange march = TimeRange.of("2030-03-01", "2030-03-31", berlin, Instant.EPOCH);

        assertThat(new Buckets(march, berlin, Buckets.Interval.WEEK).starts())
                .extracting(ZonedDateTime::getDayOfMonth)
                .containsExactly(25, 4, 11, 18, 25);
        assertThat(new Buckets(march, berlin, Buckets.Interval.MONTH).previous().starts())
                .containsExactly(LocalDate.of(2030, 2, 1).atStartOfDay(berlin));
        assertThat(buckets("2030-04-01", "2030-04-02", "Europe/Berlin", false)
                        .previous()
                        .starts())
                .extracting(ZonedDateTime::getDayOfMonth)
                .containsExactly(30, 31);
        assertThat(buckets("2030-04-01T10:30:00Z", "2030-04-01T12:10:00Z", "UTC", true)
                        .previous()
                        .starts())
                .extracting(ZonedDateTime::getHour)
                .containsExactly(7, 8, 9);
    }

    private static Buckets buckets(String from, String to, String zone, boolean hourly) {
        return new Buckets(
                TimeRange.of(from, to, ZoneId.of(zone), Instant.EPOCH),
                ZoneId.of(zone),
                hourly ? Buckets.Interval.HOUR : Buckets.Interval.DAY);
    }

    private static int hour(String time) {
        return Epoch.hour(Instant.parse(time).toEpochMilli());
    }
}
