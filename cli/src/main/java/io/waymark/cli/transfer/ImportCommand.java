package io.waymark.cli.transfer;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Joiner;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Progress;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.link.LinksApi;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Parts;
import io.waymark.tabular.links.ColumnLayout;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.LinkSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads the file as the server would, and sends its rows on in parts, as JSON Lines under our own column names. */
@Command(
        name = "import",
        description = {
            "Imports links with their codes, from another shortener's file or an export.",
            "It is safe to repeat, and never overwrites a link."
        },
        footer = {
            "",
            "Examples:",
            "  waymark import short_urls.csv --dry-run",
            "  waymark import links.csv --domain go.example --columns 'url:Landing page,code:Name'"
        })
public final class ImportCommand implements Callable<Integer> {
    /** At up to six bytes a character in JSON, a part stays below the route's limit. */
    private static final Parts PARTS = new Parts(20_000, 4_000_000);

    @Parameters(paramLabel = "FILE", description = "CSV, or JSON Lines if its name ends in .jsonl or .ndjson.")
    private Path path;

    @Option(names = "--domain", description = "Put every row on this domain.")
    private @Nullable String domain;

    @Option(names = "--dry-run", description = "Report what would happen, and change nothing.")
    private boolean dryRun;

    @Option(
            names = "--columns",
            paramLabel = "MAP",
            description = "Name the file's columns: field:Column, with commas between.")
    private @Nullable String columns;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "How to read 01/02/2024: dmy or mdy.")
    private @Nullable String dateOrder;

    @Option(names = "--source", description = "The shortener that wrote the file, if its column names don't say.")
    private @Nullable String source;

    @Option(names = "--case-sensitive", negatable = true, description = "Override the source's case rule.")
    private @Nullable Boolean caseSensitive;

    @Option(names = "--json", description = "Print {failed: [{line, detail}], imported, unchanged}.")
    private boolean json;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        LinkFile file = new LinkFile(UserFiles.readable(path), UserFiles.formatOf(path), ImportField.parseMap(columns));
        LinkFile.Survey survey = file.survey(row -> {});
        ColumnLayout layout = survey.layout();
        if (layout == null) {
            throw new InvalidInputException("file", "The file has no rows.");
        }
        String from = source == null
                ? layout.source().title()
                : LinkSource.parse(source).title();
        String used = Joiner.on(", ").withKeyValueSeparator(" from ").join(layout.used());
        String ignored = layout.ignored().isEmpty() ? "none" : String.join(", ", layout.ignored());
        System.err.println(Terminal.plain("Source: " + from + ". Columns: " + used + ". Ignored: " + ignored + "."));
        Map<String, String> options = Api.query(
                "domain",
                domain,
                "dryRun",
                dryRun,
                "dateOrder",
                dateOrder,
                "source",
                from,
                "caseSensitive",
                caseSensitive);
        LinksApi api = server.connect().of(LinksApi.class);
        try (Stream<ImportRow> rows = file.rows();
                ImportTally tally = new ImportTally(json);
                Progress progress = new Progress()) {
            for (List<ImportRow> part : PARTS.of(rows.iterator(), row -> Parts.length(row.cells()))) {
                ImportReport report = send(api, options, part);
                progress.clear();
                tally.add(part, report);
                progress.show(tally.rows(), survey.rows(), "rows");
            }
            progress.clear();
            return tally.finish(dryRun).code();
        }
    }

    /** A row that can't be read is an empty line, so the server's line N is the part's Nth row. */
    private static ImportReport send(LinksApi api, Map<String, String> options, List<ImportRow> part) {
        String lines =
                part.stream().map(row -> row.fault() == null ? asJson(row) : "").collect(Collectors.joining("\n"));
        return Api.retrying(() -> api.importText(options, "application/x-ndjson", lines));
    }

    private static String asJson(ImportRow row) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        row.layout().positions().keySet().stream()
                .filter(column -> column != ImportField.END_OF_EXPORT)
                .forEach(column -> object.put(column.spelling(), row.get(column)));
        return object.toString();
    }
}
