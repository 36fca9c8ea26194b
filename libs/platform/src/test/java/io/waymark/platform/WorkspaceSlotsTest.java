package io.waymark.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class WorkspaceSlotsTest {
    @Test
    void aWorkspaceGetsHalfUntilItsWorkEnds() {
        WorkspaceSlots slots = new WorkspaceSlots(4);
        CompletableFuture<String> work = new CompletableFuture<>();

        assertThat(slots.run("busy", () -> work)).isNotDone();
        assertThat(slots.run("busy", () -> work)).isNotDone();
        assertThat(slots.run("busy", () -> work)).isCompletedExceptionally();
        assertThat(slots.run("other", () -> work)).isNotDone();

        work.complete("done");
        assertThat(slots.run("busy", () -> work)).isCompletedWithValue("done");
    }
}
