package io.waymark.tools.release;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import io.waymark.cli.local.Checkout;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.server.Downloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "release",
        description =
                "Packs two tarballs that need only Java: a small one for `serve`, and one with all the services and"
                        + " servers, whose path it prints.")
public final class ReleaseCommand implements Callable<Integer> {
    private static final String APPLICATION = "/target/quarkus-app";
    private static final List<String> IN_BOTH = List.of(
            "waymark",
            "README.md",
            "LICENSE",
            "SECURITY.md",
            "docs",
            "deploy/caddy",
            "deploy/images/build",
            "deploy/images/pom.xml",
            "deploy/images/server-entrypoint",
            "deploy/monitoring",
            "deploy/postgres",
            "deploy/presets",
            "deploy/serve",
            "cli/target/waymark-cli.jar",
            "cli/target/lib",
            "tools/target/waymark-tools.jar",
            Shape.SERVER_MODULE + APPLICATION);

    @Option(names = "--serve-only", description = "Pack only the small one, and print its path.")
    private boolean serveOnly;

    private final Checkout checkout = Checkout.current();
    private final Path target = checkout.root().resolve("target");

    @Override
    public Integer call() throws IOException {
        Path log = target.resolve("release.log");
        Downloads downloads = Downloads.of(checkout.root());
        if (!serveOnly) {
            checkout.build(checkout.services(), log, System.err::println);
            downloads.fetchAll();
        }
        checkout.buildServer(log, System.err::println);

        Path postgres =
                checkout.root().relativize(requireNonNull(downloads.postgres().getParent()));
        Path last = pack("waymark-serve", List.of(postgres.toString()));
        if (!serveOnly) {
            List<String> split =
                    new ArrayList<>(List.of("deploy/citus", "deploy/compose", "deploy/helm", Downloads.FOLDER));
            checkout.services().forEach(service -> split.add(service.module() + APPLICATION));
            last = pack("waymark", split);
        }
        System.out.println(last);
        return 0;
    }

    /** A release keeps the checkout's layout, so that the command finds its parts in the same places. */
    private Path pack(String edition, List<String> more) throws IOException {
        String name = String.join(
                "-", edition, ReleaseCommand.class.getPackage().getImplementationVersion(), Downloads.platform());
        Path file = Files.createDirectories(target).resolve(name + ".tar.gz");
        try (Tarball tarball = new Tarball(file)) {
            for (String entry : Iterables.concat(IN_BOTH, more)) {
                tarball.add(checkout.root().resolve(entry), name + "/" + entry);
            }
        }
        System.err.printf("Packed %s, %d MB%n", file, Files.size(file) >> 20);
        return file;
    }
}
