package io.waymark.cli.archive;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.offline.ServerCheck;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Checks an archive's files against its manifest, and a server's answers against the archive.")
final class VerifyCommand implements Callable<Integer> {
    @Mixin
    private OnArchive on;

    @Option(
            names = "--against",
            paramLabel = "URL",
            description = "Ask this server for every link, such as http://127.0.0.1:8080.")
    private @Nullable URI against;

    @Option(names = "--public", description = "Ask each domain itself for every link, over HTTPS.")
    private boolean publicly;

    @Override
    public Integer call() throws IOException {
        if (against != null && publicly) {
            throw new InvalidInputException("--public", "Give either --against or --public.");
        }
        Archive archive = Archive.open(on.folder());
        if (against == null && !publicly) {
            on.print(
                    Map.of("files", archive.manifest().sha256().size()), "Every file matches the manifest.", List.of());
            return 0;
        }
        ServerCheck.Result result = new ServerCheck(archive, against, Clock.systemUTC()).run();
        on.print(
                result,
                "Asked for %,d links. Wrong answers: %,d.".formatted(result.checked(), result.wrong()),
                result.examples());
        return result.wrong() == 0 ? 0 : 1;
    }
}
