package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.cli.WaymarkCommand;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.stream.Stream;

/** One run of the {@code waymark} command. */
record Cli(int exit, String out, String err) {
    static Cli offline(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = WaymarkCommand.commandLine(new String[0])
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Cli(exit, out.toString(), err.toString());
    }

    static Cli asOperator(Waymark waymark, Object... arguments) {
        return offline(Stream.concat(
                        Arrays.stream(arguments),
                        Stream.of("--server", waymark.apiUrl(), "--api-key", User.ADMIN.token()))
                .toArray());
    }

    /** What it printed, once it is seen to have succeeded. */
    String succeeded() {
        assertThat(exit).as(out + err).isZero();
        return out;
    }
}
