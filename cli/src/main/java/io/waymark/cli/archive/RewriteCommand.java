package io.waymark.cli.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.offline.BlocklistFile;
import io.waymark.archive.offline.Rewrite;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rewrite",
        description = "Turns links of an archive into a warning or a gone page. Reload or deploy it afterwards.")
final class RewriteCommand implements Callable<Integer> {
    @Mixin
    private OnArchive on;

    @Option(names = "--link", paramLabel = "DOMAIN/CODE", description = "One short link.")
    private @Nullable String link;

    @Option(names = "--host", description = "All links to this host and its subdomains.")
    private @Nullable String host;

    @Option(
            names = "--blocklist",
            paramLabel = "FILE",
            description = "All links to the hosts or URLs in this file, one a line.")
    private @Nullable Path blocklist;

    @Option(names = "--expired", description = "Erase all links that are past their expiry or end date.")
    private boolean expired;

    @Option(names = "--as", description = "warning (the default), or gone, which erases the destination for good.")
    private Rewrite.To to = Rewrite.To.WARNING;

    @Override
    public Integer call() throws IOException {
        if (Stream.of(link != null, host != null, blocklist != null, expired)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new InvalidInputException("rewrite", "Give one of --link, --host, --blocklist and --expired.");
        }
        Rewrite.Result result = rewrite(Instant.now()).applyTo(Archive.openTable(on.folder()));
        if (link != null && result.chosen() == 0) {
            throw new InvalidInputException("--link", "The archive has no link " + link + ". Letter case can matter.");
        }
        on.print(
                result,
                "Links that match: %,d. Changed: %,d. Reload the server, or deploy the files again."
                        .formatted(result.chosen(), result.changed()),
                List.of());
        return 0;
    }

    private Rewrite rewrite(Instant now) throws IOException {
        if (link != null) {
            return Rewrite.ofLink(link, to, now);
        }
        if (host != null) {
            return Rewrite.ofDestinations(Stream.of(DomainName.normalize(host)), to, now);
        }
        if (blocklist == null) {
            return Rewrite.ofExpired(now);
        }
        try (BufferedReader text = new BufferedReader(new InputStreamReader(Files.newInputStream(blocklist), UTF_8))) {
            return Rewrite.ofDestinations(BlocklistFile.entries(text), to, now);
        }
    }
}
