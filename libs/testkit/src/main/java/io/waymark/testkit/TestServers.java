package io.waymark.testkit;

import io.waymark.stack.installation.ScratchServers;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The servers of this test run, started when a test first needs them. */
final class TestServers {
    static final Path CHECKOUT =
            Path.of(System.getProperty("waymark.root", "..")).toAbsolutePath().normalize();

    /** Holds each installation's logs after the run. */
    static final Path OUTPUT = Path.of("target", "waymark").toAbsolutePath();

    private static @Nullable ScratchServers servers;
    private static @Nullable String failure;

    private TestServers() {}

    static synchronized ScratchServers get() {
        if (failure != null) {
            throw new IllegalStateException(failure);
        }
        if (servers == null) {
            try {
                servers = describe().start();
            } catch (RuntimeException e) {
                failure = e.toString();
                throw e;
            }
        }
        return servers;
    }

    private static ScratchServers describe() {
        Folder folder = new Folder(OUTPUT.resolve("servers" + System.getProperty("waymark.fork", "")));
        if (!Boolean.getBoolean("testcontainers")) {
            return ScratchServers.of(CHECKOUT, folder);
        }
        Folder.delete(folder.root());
        return new ScratchServers(
                ContainerServer.all(new Secrets(folder)), Downloads.of(CHECKOUT), CHECKOUT, folder, false);
    }
}
