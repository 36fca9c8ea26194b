package io.waymark.stack.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowStartTest {
    private static final Duration ROUND = Duration.ofSeconds(1);

    @TempDir
    Path folder;

    @Test
    void aPartThatKeepsWorkingIsWaitedFor() {
        // One thread can't use this much processor time within a round.
        ChildProcess busy = part("while :; do :; done", part -> part.cpuTime().compareTo(ROUND.multipliedBy(2)) > 0);
        try {
            busy.start();
            assertThat(busy.isRunning()).isTrue();
        } finally {
            busy.kill();
        }
    }

    @Test
    void aPartThatOnlyWaitsIsGivenUp() {
        ChildProcess idle = part("exec sleep 600", part -> false);
        try {
            assertThatThrownBy(idle::start).hasMessageMatching("(?s)part did not get ready in [12] s.*");
        } finally {
            idle.kill();
        }
    }

    private ChildProcess part(String script, Predicate<ChildProcess> ready) {
        return new ChildProcess("part", Ports.free(), new Folder(folder), Lifetime.ATTACHED) {
            @Override
            protected ProcessBuilder command() {
                return new ProcessBuilder("sh", "-c", script);
            }

            @Override
            protected boolean answers() {
                return ready.test(this);
            }

            @Override
            protected Duration startRound() {
                return ROUND;
            }
        };
    }
}
