package io.waymark.tools;

import io.waymark.cli.WaymarkCommand;
import io.waymark.tools.bench.BenchCommand;
import io.waymark.tools.dev.DevCommand;
import io.waymark.tools.drill.DrillCommand;
import io.waymark.tools.release.ReleaseCommand;

/** The {@code waymark} command, with the subcommands that work on Waymark itself. */
public final class ToolsMain {
    private ToolsMain() {}

    public static void main(String[] arguments) {
        System.exit(WaymarkCommand.commandLine(
                        arguments, DevCommand.class, ReleaseCommand.class, BenchCommand.class, DrillCommand.class)
                .execute(arguments));
    }
}
