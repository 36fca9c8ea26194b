package io.waymark.cli.archive;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.ArchiveZip;
import io.waymark.archive.folder.Manifest;
import io.waymark.archive.format.Differences;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "archive",
        description = "Writes a static archive that keeps the links working with no Waymark, or looks after one.",
        footer = {
            "%nExamples:",
            "  waymark archive --format nginx --out site --listen 8080",
            "  waymark archive --from site --format caddy --out other",
            "  waymark archive rewrite site --link go.example/abc --as warning"
        },
        subcommands = {
            VerifyCommand.class,
            RewriteCommand.class,
            LastClicksCommand.class,
            PublishCommand.class,
            RestoreCommand.class,
            KeepCommand.class
        })
public final class ArchiveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ServerOptions server;

    @Mixin
    private TargetFlags target;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The archive's folder. An earlier archive in it is replaced.")
    private @Nullable Path out;

    @Option(names = "--domain", description = "Only this domain's links: its hand-over bundle.")
    private @Nullable String domain;

    @Option(
            names = "--from",
            paramLabel = "ARCHIVE",
            description = "Read another archive's folder or ZIP file, with no service running.")
    private @Nullable Path from;

    @Option(names = "--json", description = "Print the manifest.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        if (out == null) {
            throw new InvalidInputException("--out", "Name the folder to write the archive to.");
        }
        if (from != null && domain != null) {
            throw new InvalidInputException("--domain", "A bundle comes from a running service, not from an archive.");
        }
        // Bad flags are refused before anything is downloaded.
        target.options(out, null);
        Path scratch = Files.createTempDirectory("waymark-archive");
        try {
            Archive source = from != null && Files.isDirectory(from) ? Archive.openTable(from) : unpack(scratch);
            boolean inPlace = Files.exists(out) && Files.isSameFile(source.folder(), out);
            TargetOptions options =
                    target.options(out, inPlace ? source.manifest().options() : null);
            Archive archive = Archive.write(source.contents(), options, Instant.now(), out);
            if (options.format().isWebServer() && Path.of(options.accessLog()).equals(TargetFlags.ownLog(out))) {
                Files.createDirectories(TargetFlags.ownLog(out).getParent());
            }
            report(archive);
            return 0;
        } finally {
            Archive.delete(scratch);
        }
    }

    private Archive unpack(Path scratch) throws IOException {
        try (InputStream zip = from != null ? Files.newInputStream(from) : download()) {
            return ArchiveZip.unpack(zip, scratch);
        }
    }

    private InputStream download() {
        command.commandLine().getErr().println("Reading the table...");
        return server.connectAsOperator().of(ArchivesApi.class).current("table", domain);
    }

    private void report(Archive archive) throws IOException {
        PrintWriter print = command.commandLine().getOut();
        Manifest manifest = archive.manifest();
        if (json) {
            print.println(ArchiveJson.MAPPER.writeValueAsString(manifest));
            return;
        }
        print.printf(
                "Wrote %,d links to %s. Its README.md says how to serve them.%n", manifest.links(), archive.folder());
        manifest.notes().forEach(note -> print.println("All links: " + Terminal.plain(note)));
        manifest.differences()
                .forEach(count -> print.printf("%,d of them: %s%n", count.links(), Terminal.plain(count.effect())));
        if (!manifest.differences().isEmpty()) {
            print.println(archive.folder().resolve(Differences.FILE) + " names each one.");
        }
    }
}
