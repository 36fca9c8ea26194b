package io.waymark.cli.local;

import io.waymark.stack.installation.Shape;
import picocli.CommandLine.Command;

@Command(name = "up", description = "Builds if the sources changed, starts the split stack, and runs until Ctrl-C.")
public final class UpCommand extends RunCommand {
    UpCommand() {
        super(Shape.SPLIT);
    }
}
