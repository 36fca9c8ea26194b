package io.waymark.stack.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the user's Maven, so that their mirror and proxy settings apply to every download. */
public final class Maven {
    private Maven() {}

    public static ProcessBuilder command(Path directory, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(Programs.require("mvn"), "--batch-mode", "--no-transfer-progress"));
        // Set when tests run under Maven.
        String repository = System.getProperty("localRepository");
        if (repository != null) {
            command.add("-Dmaven.repo.local=" + repository);
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(directory.toFile());
    }
}
