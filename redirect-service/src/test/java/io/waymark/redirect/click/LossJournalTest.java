package io.waymark.redirect.click;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.waymark.core.click.ClickBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LossJournalTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();
    private static final long HOUR = 3_600_000;

    private final Losses losses = new Losses(new SimpleMeterRegistry());
    private final MemoryBacklog backlog = new MemoryBacklog(losses);
    private long now = NOON;

    @TempDir
    Path folder;

    private LossJournal start(Backlog found) {
        LossJournal journal = new LossJournal(
                folder.resolve("checkpoint"), losses, found, new ClickClock(() -> now, () -> true, () -> now));
        journal.open();
        return journal;
    }

    private static ClickBatch report(LossJournal journal) {
        return journal.report(requireNonNull(journal.unreported()));
    }

    @Test
    void aLossKeepsItsTimesAcrossRestartsUntilItIsReported() {
        LossJournal first = start(backlog);
        first.delivered(NOON + HOUR);
        now = NOON + 2 * HOUR;
        losses.add(Losses.Reason.SPOOL_FULL, 95);
        first.close();
        now = NOON + 9 * HOUR;
        start(backlog).close();

        LossJournal third = start(backlog);
        assertThat(third.unreported()).isEqualTo(new Loss(95, NOON + HOUR, NOON + 2 * HOUR));
        third.reported(requireNonNull(third.unreported()));
        third.close();

        assertThat(start(backlog).unreported()).isNull();
    }

    @Test
    void whatIsLostWhileAReportIsUnderWayIsReportedToo() {
        LossJournal journal = start(backlog);
        losses.add(Losses.Reason.BUFFER_FULL, 3);
        Loss sent = requireNonNull(journal.unreported());
        losses.add(Losses.Reason.BUFFER_FULL, 4);
        journal.delivered(now);

        journal.reported(sent);

        assertThat(report(journal).lost()).isEqualTo(4);
    }

    @Test
    void aKillIsALossAroundItsOwnTime() {
        LossJournal killed = start(backlog);
        now = NOON + HOUR;
        killed.delivered(now);
        killed.saveIfDue();
        now = NOON + 9 * HOUR;

        ClickBatch report = report(start(backlog));

        assertThat(report.lostSince()).isEqualTo(NOON + HOUR - 1_000);
        assertThat(report.atMillis()).isEqualTo(NOON + HOUR + 60_000);
    }

    @Test
    void aBacklogThatIsGoneAtTheNextStartIsALoss() {
        LossJournal first = start(backlog);
        backlog.add(new Backlog.Batch(new byte[100], 10));
        now = NOON + HOUR;
        first.close();
        LossJournal second = start(backlog);
        assertThat(second.unreported()).isNull();
        second.close();

        assertThat(start(new MemoryBacklog(losses)).unreported()).isEqualTo(new Loss(1, NOON, NOON + HOUR));
    }

    @Test
    void aDamagedCheckpointIsALoss() throws IOException {
        start(backlog).close();
        Files.write(folder.resolve("checkpoint"), new byte[53]);

        assertThat(report(start(backlog)).atMillis()).isEqualTo(NOON);
    }
}
