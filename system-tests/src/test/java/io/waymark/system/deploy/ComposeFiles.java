package io.waymark.system.deploy;

import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.util.List;

/** The shipped Compose installation, copied so that a test can run its {@code init}. */
final class ComposeFiles {
    private ComposeFiles() {}

    /** Returns the folder that holds the Compose file. */
    static Path copyTo(Path folder) {
        for (String part : List.of("compose", "serve", "caddy", "postgres")) {
            Programs.run(
                    "cp", "-R", Waymark.checkout().resolve("deploy/" + part).toString(), folder.toString());
        }
        return folder.resolve("compose");
    }
}
