package io.waymark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class WaymarkCommandTest {
    private final StringWriter errors = new StringWriter();

    private int run(String... arguments) {
        return WaymarkCommand.commandLine(new String[0])
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(errors))
                .execute(arguments);
    }

    @Test
    void anOptionBeforeASubcommandIsRefusedRatherThanIgnored() {
        assertThat(run("sunset", "--server", "http://127.0.0.1:1", "move", "no-such-stage"))
                .isEqualTo(2);
        assertThat(errors.toString()).startsWith("Put --server after 'move'.");
    }

    @Test
    void helpMayStandAnywhere() {
        assertThat(run("archive", "--help", "keep")).isZero();
    }
}
