package io.waymark.console.campaign;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.LinksApi.NewBatch;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Parts;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import io.waymark.tabular.links.LinkedTable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes a link for each recipient, and hands their file back with two more columns. The same upload always sends the
 * same idempotency keys, so repeating it after an interruption makes no link twice.
 */
final class Send {
    /** Small, because every send in progress holds a few copies of its part. */
    private static final Parts PARTS = new Parts(1_000, 250_000);

    /** How far the send is, and the next piece of the file. */
    record Progress(long done, long total, long failed, String csv) {}

    private final Recipients recipients;
    private final String campaign;
    private final LinkedTable table;
    private final long total;

    /** Refuses a file that can't be read to its end. */
    Send(Recipients recipients, String campaign) throws IOException {
        this.recipients = recipients;
        this.campaign = campaign;
        try (TableReader rows = recipients.open()) {
            this.table = new LinkedTable(rows, row -> Optional.empty());
            this.total = Iterators.size(Iterators.transform(rows, recipients.links(rows.header())::apply));
        }
        if (total == 0) {
            throw new InvalidInputException("file", "The file has a header but no recipients.");
        }
    }

    void run(LinksApi api, Consumer<Progress> report) throws IOException {
        String fingerprint = recipients.fingerprint(campaign);
        String header = table.header(recipients.file());
        long done = 0;
        long failed = 0;
        String firstError = "";
        try (TableReader rows = recipients.open()) {
            Function<TableRow, NewLink> toLink = recipients.links(rows.header());
            int destination = recipients.destination().length();
            for (List<TableRow> part : PARTS.of(rows, row -> Parts.length(row.cells()) + destination)) {
                String key = fingerprint + "-" + done;
                LinkedTable.Piece piece = table.link(
                        part,
                        readable -> api.createAll(
                                key, new NewBatch(campaign, Lists.transform(readable, toLink::apply), true)));
                String csv = done == 0 ? header + piece.csv() : piece.csv();
                done += part.size();
                failed += piece.failed();
                firstError = firstError.isEmpty() ? piece.firstError() : firstError;
                if (failed == total) {
                    boolean ofDestination = destination > 0 && firstError.startsWith("url: ");
                    throw ProblemType.INVALID_INPUT
                            .at(ofDestination ? "url" : "file", firstError)
                            .exception();
                }
                report.accept(new Progress(done, total, failed, csv));
            }
        }
    }
}
