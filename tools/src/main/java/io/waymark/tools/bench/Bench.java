package io.waymark.tools.bench;

import io.waymark.cli.local.Checkout;
import io.waymark.stack.installation.ScratchServers;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What scenarios share: their size, the servers, the baseline and the report. */
final class Bench {
    private final int links;
    private final Duration duration;
    private final Report report = new Report();
    private final Checkout checkout = Checkout.current();
    private final Folder folder = new Folder(checkout.root().resolve("target/bench"));
    private @Nullable ScratchServers servers;

    Bench(int links, Duration duration) {
        this.links = links;
        this.duration = duration;
        // The last run's logs were kept until now.
        Folder.list(folder.root()).forEach(earlier -> new Folder(earlier).killAll());
        Folder.delete(folder.root());
    }

    /** The {@code --links} option. */
    int links() {
        return links;
    }

    /** The {@code --seconds} option. */
    Duration duration() {
        return duration;
    }

    Report report() {
        return report;
    }

    /** A new empty folder, for files that a scenario makes. */
    Path newFolder() throws IOException {
        return Files.createDirectories(folder.root().resolve("files-" + Secrets.randomHex(4)));
    }

    /** A new installation with these environment variables, and no service running yet. Close it. */
    Subject install(Map<String, String> settings) {
        return install(Shape.SPLIT, settings);
    }

    Subject install(Shape shape, Map<String, String> settings) {
        if (servers == null) {
            servers = ScratchServers.of(checkout.root(), new Folder(folder.data("servers")))
                    .start();
        }
        return new Subject(checkout, servers, servers.install(shape, folder.root(), settings));
    }

    /** One run on nginx's bare {@code return 302}, with the load that is made for its URL. */
    Wrk.Result onBareNginx(Function<String, Wrk> load) throws IOException {
        try (Nginx nginx = new Nginx(new Folder(newFolder()), Ports.free(), Nginx::bareRedirect)) {
            nginx.start();
            return load.apply("http://" + nginx.address() + "/abc")
                    .run(duration)
                    .requireNoErrors();
        }
    }
}
