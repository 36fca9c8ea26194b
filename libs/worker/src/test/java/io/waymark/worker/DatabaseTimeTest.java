package io.waymark.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DatabaseTimeTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");

    private long nanos = -123_456_000;
    private Instant database = NOON;
    private final DatabaseTime time = new DatabaseTime(new Ticker() {
        @Override
        public long read() {
            return nanos;
        }
    });

    @Test
    void thereIsNoTimeBeforeTheFirstReading() {
        assertThatIllegalStateException().isThrownBy(time::instant);
    }

    @Test
    void timeGoesOnWithoutTheDatabase() {
        read(0, 0);
        pass(3_600_000);

        assertThat(time.instant()).isEqualTo(NOON.plusSeconds(3_600));
    }

    @Test
    void aSlowFirstReadingErrsEarlyUntilAQuickOneComes() {
        read(2_000, 3_000);
        assertThat(time.instant()).isEqualTo(database.minusSeconds(3));

        read(1, 1);
        assertThat(time.instant()).isEqualTo(database.minusMillis(1));
    }

    @Test
    void aSlowReadingDoesNotSpoilAGoodOne() {
        read(0, 0);
        read(4_000, 1);
        read(1, 4_000);

        assertThat(time.instant()).isEqualTo(database);
    }

    @Test
    void aCorrectionOfTheDatabasesClockIsFollowedEitherWay() {
        read(0, 0);
        database = NOON.plusSeconds(60);
        read(0, 0);
        assertThat(time.instant()).isEqualTo(NOON.plusSeconds(60));

        database = NOON.minusSeconds(60);
        read(0, 0);
        assertThat(time.instant()).isEqualTo(NOON.minusSeconds(60));
    }

    private void read(long millisThere, long millisBack) {
        time.read(() -> {
            pass(millisThere);
            Instant answer = database;
            pass(millisBack);
            return answer;
        });
    }

    private void pass(long millis) {
        nanos += Duration.ofMillis(millis).toNanos();
        database = database.plusMillis(millis);
    }
}
