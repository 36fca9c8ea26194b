package io.waymark.cli.local;

import io.waymark.stack.installation.Shape;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description =
                "Builds if the sources changed, and runs all of Waymark in one process, on PostgreSQL alone, until Ctrl-C.")
public final class ServeCommand extends RunCommand {
    @Option(
            names = "--supervised",
            description = "For systemd or a container: print the server's log, and fail as soon as a part dies.")
    private boolean supervised;

    ServeCommand() {
        super(Shape.ONE_PROCESS);
    }

    @Override
    boolean isSupervised() {
        return supervised;
    }
}
