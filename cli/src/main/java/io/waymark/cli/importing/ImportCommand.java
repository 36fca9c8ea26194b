package io.waymark.cli.importing;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Joiner;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Progress;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Parts;
import io.waymark.tabular.links.Chains;
import io.waymark.tabular.links.ColumnLayout;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.LinkSource;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = {
            "Imports links with their codes: from a file, a running Shlink or a dump of YOURLS. The last two bring their visits.",
            "It never overwrites a link. Run it again to go on after an interruption, or to bring what is new."
        },
        footer = {
            "",
            "Examples:",
            "  waymark import short_urls.csv --dry-run",
            "  waymark import links.xlsx --columns 'url:Landing page,code:Name'",
            "  waymark import --from shlink https://s.example.com",
            "  waymark import --from yourls yourls.sql --domain s.example.com"
        },
        subcommands = VerifyCommand.class)
public final class ImportCommand implements Callable<Integer> {
    /** At up to six bytes a character in JSON, a part stays below the route's limit. */
    private static final Parts PARTS = new Parts(20_000, 4_000_000);

    @Mixin
    private SourceOptions from;

    @Option(names = "--dry-run", description = "Report what would happen to the links, and change nothing.")
    private boolean dryRun;

    @Option(names = "--date-order", paramLabel = "ORDER", description = "How to read 01/02/2024: dmy or mdy.")
    private @Nullable String dateOrder;

    @Option(names = "--source", description = "The shortener that wrote the file, if its column names don't say.")
    private @Nullable String writer;

    @Option(names = "--case-sensitive", negatable = true, description = "Override the source's case rule.")
    private @Nullable Boolean caseSensitive;

    @Option(names = "--allow-shorteners", description = "Let in links that lead to another shortener. For operators.")
    private boolean allowShorteners;

    @Option(names = "--skip-visits", description = "Bring each link's total, and not its past visits.")
    private boolean skipVisits;

    @Option(names = "--json", description = "Print {failed: [{line, detail}], warnings, imported, unchanged, visits}.")
    private boolean json;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        Api api = server.connect();
        try (Source source = from.open()) {
            Chains chains = new Chains(from.placement(), null);
            LinkFile.Survey survey = source.links().survey(chains::note);
            ColumnLayout layout = survey.layout();
            if (layout == null) {
                throw new InvalidInputException("file", "The file has no rows.");
            }
            LinkSource kind = writer == null ? layout.source() : LinkSource.parse(writer);
            if (source.hasOwnColumns()) {
                describe(layout, kind);
            }
            try (ImportTally tally = new ImportTally(json)) {
                Stream.concat(layout.caution(kind).stream(), source.warnings().stream())
                        .forEach(tally::warn);
                source.bringDomains(api.of(DomainsApi.class), dryRun, step -> System.err.println(Terminal.plain(step)));
                try (Stream<ImportRow> rows = chains.rowsOf(source.links())) {
                    sendLinks(api.of(LinksApi.class), kind, rows.iterator(), survey.rows(), tally);
                }
                Exit exit = tally.finish(dryRun);
                if (source.hasVisits() && !dryRun && !skipVisits) {
                    try (VisitSender visits = new VisitSender(api.of(StatsApi.class))) {
                        source.bringVisits(visits);
                        tally.visits(visits.finish());
                    }
                }
                return exit.code();
            }
        }
    }

    private static void describe(ColumnLayout layout, LinkSource kind) {
        String used = Joiner.on(", ").withKeyValueSeparator(" from ").join(layout.used());
        String ignored = layout.ignored().isEmpty() ? "none" : String.join(", ", layout.ignored());
        System.err.println(
                Terminal.plain("Source: " + kind.title() + ". Columns: " + used + ". Ignored: " + ignored + "."));
    }

    private void sendLinks(LinksApi api, LinkSource kind, Iterator<ImportRow> rows, long total, ImportTally tally)
            throws IOException {
        Map<String, String> options = Api.query(
                "domain",
                from.domain(),
                "dryRun",
                dryRun,
                "dateOrder",
                dateOrder,
                "source",
                kind.title(),
                "caseSensitive",
                caseSensitive,
                "allowShorteners",
                allowShorteners ? true : null);
        try (Progress progress = new Progress()) {
            for (List<ImportRow> part : PARTS.of(rows, row -> Parts.length(row.cells()))) {
                // A row that can't be read is an empty line, so the server's line N is the part's Nth row.
                String lines = part.stream()
                        .map(row -> row.fault() == null ? asJson(row) : "")
                        .collect(Collectors.joining("\n"));
                ImportReport report = Api.retrying(() -> api.importText(options, "application/x-ndjson", lines));
                progress.clear();
                tally.add(part, report);
                progress.show(tally.rows(), total, "rows");
            }
        }
    }

    /** Under our own column names. A field's further columns are told apart as nested ones are. */
    private static String asJson(ImportRow row) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        for (ImportField field : row.layout().positions().keySet()) {
            if (field != ImportField.END_OF_EXPORT) {
                List<String> cells = row.all(field);
                object.put(
                        field.spelling(),
                        cells.size() == 1 && row.get(field).isEmpty() ? cells.get(0) : row.get(field));
                for (int i = 0; cells.size() > 1 && i < cells.size(); i++) {
                    object.put(field.spelling() + "." + i, cells.get(i));
                }
            }
        }
        return object.toString();
    }
}
