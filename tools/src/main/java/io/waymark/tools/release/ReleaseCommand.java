package io.waymark.tools.release;

import io.waymark.cli.local.Checkout;
import io.waymark.stack.server.Downloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "release",
        description =
                "Packs the command, the services and the servers into a tarball that needs only Java, and prints its path.")
public final class ReleaseCommand implements Callable<Integer> {
    private static final List<String> CONTENTS = List.of(
            "waymark",
            "README.md",
            "LICENSE",
            "SECURITY.md",
            "docs",
            "deploy/caddy",
            "deploy/citus",
            "deploy/compose",
            "deploy/helm",
            "deploy/monitoring",
            "deploy/postgres",
            "deploy/presets",
            "cli/target/waymark-cli.jar",
            "cli/target/lib",
            "tools/target/waymark-tools.jar",
            Downloads.FOLDER);

    @Override
    public Integer call() throws IOException {
        Checkout checkout = Checkout.current();
        Path target = checkout.root().resolve("target");
        checkout.build(checkout.services(), target.resolve("release.log"), System.err::println);
        Downloads.of(checkout.root()).fetchAll();

        // A release keeps the checkout's layout, so that the command finds its parts in the same places.
        String name =
                "waymark-" + ReleaseCommand.class.getPackage().getImplementationVersion() + "-" + Downloads.platform();
        List<String> contents = new ArrayList<>(CONTENTS);
        checkout.services().forEach(service -> contents.add(service.module() + "/target/quarkus-app"));
        Path file = Files.createDirectories(target).resolve(name + ".tar.gz");
        try (Tarball tarball = new Tarball(file)) {
            for (String entry : contents) {
                tarball.add(checkout.root().resolve(entry), name + "/" + entry);
            }
        }
        System.out.println(file);
        return 0;
    }
}
