package io.waymark.cli.local;

import io.waymark.stack.process.Programs;
import io.waymark.stack.server.Downloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
            "deploy/monitoring",
            "deploy/postgres",
            "cli/target/waymark-cli.jar",
            "cli/target/lib",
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
        Path link = Files.createDirectories(target).resolve(name);
        Path tarball = target.resolve(name + ".tar.gz");
        ProcessBuilder tar = new ProcessBuilder("tar", "-czf", tarball.toString()).directory(target.toFile());
        Stream.concat(
                        CONTENTS.stream(),
                        checkout.services().stream().map(service -> service.module() + "/target/quarkus-app"))
                .filter(entry -> Files.exists(checkout.root().resolve(entry)))
                .forEach(entry -> tar.command().add(name + "/" + entry));
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, checkout.root());
        try {
            Programs.run(tar);
        } finally {
            Files.delete(link);
        }
        System.out.println(tarball);
        return 0;
    }
}
