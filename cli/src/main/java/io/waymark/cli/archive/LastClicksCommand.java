package io.waymark.cli.archive;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.offline.LastClicks;
import io.waymark.core.accesslog.LogFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "last-clicks",
        description = "Folds access logs into DIR/last-clicks.csv: when a person last followed each link.")
final class LastClicksCommand implements Callable<Integer> {
    @Mixin
    private OnArchive on;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "LOG", description = "Access logs, plain or .gz.")
    private List<Path> logs;

    @Option(
            names = "--log-format",
            description =
                    "json (nginx's), caddy, cloudfront, s3 or cloudflare. By default, that of the archive's server.")
    private @Nullable String logFormat;

    @Override
    public Integer call() throws IOException {
        LastClicks.Result result = new LastClicks(
                        Archive.openTable(on.folder()), logFormat == null ? null : LogFormat.parse(logFormat))
                .fold(logs);
        on.print(
                result,
                "Links with a last click: %,d. Unreadable lines: %,d.".formatted(result.links(), result.unreadable()),
                result.examples());
        return result.unreadable() == 0 ? 0 : 1;
    }
}
