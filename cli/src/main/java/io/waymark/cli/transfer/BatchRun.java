package io.waymark.cli.transfer;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import com.google.common.primitives.Longs;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Progress;
import io.waymark.contract.access.AccessApi.Me;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.LinksApi.BatchResults;
import io.waymark.contract.link.LinksApi.NewBatch;
import io.waymark.contract.link.NewLink;
import io.waymark.tabular.Parts;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import io.waymark.tabular.links.LinkedTable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sends a batch's remaining rows, and writes each back with its short link or the reason that it has none. */
final class BatchRun {
    private static final int MOST_ROWS = 5_000;

    /** At up to six bytes a character in JSON, a part stays below the route's limit. */
    private static final long MOST_CHARACTERS = 4_000_000;

    private final Api api;
    private final TableReader rows;
    private final LinkedTable table;
    private final BatchJournal journal;
    private final Function<TableRow, NewLink> links;
    private final @Nullable String campaign;
    private final boolean oneEach;

    BatchRun(Api api, TableReader rows, BatchJournal journal, BatchOptions options) {
        this.api = api;
        this.rows = rows;
        this.table = new LinkedTable(rows, options.faults(rows.header()));
        this.journal = journal;
        this.links = options.links(
                rows.header(), Instant.ofEpochSecond(journal.note().startedAt()));
        this.campaign = options.campaign();
        this.oneEach = options.oneEach();
    }

    /** For the caller that {@code /me} describes. A part that is larger than the daily limit would never be taken. */
    static int partRows(Me me) {
        return (int) Longs.constrainToRange(requireNonNullElse(me.dailyLinkLimit(), (long) MOST_ROWS), 1, MOST_ROWS);
    }

    void run(Path file, long total) throws IOException {
        Parts parts = new Parts(journal.note().partRows(), MOST_CHARACTERS);
        if (journal.note().bytes() == 0) {
            journal.append(table.header(file), 0, 0);
        }
        Iterators.advance(rows, Math.toIntExact(journal.note().rows()));
        try (Progress progress = new Progress()) {
            for (List<TableRow> part : parts.of(rows, this::characters)) {
                LinkedTable.Piece piece = table.link(part, this::send);
                journal.append(piece.csv(), part.size(), piece.failed());
                progress.show(journal.note().rows(), total, "rows");
            }
        }
    }

    private long characters(TableRow row) {
        return Parts.length(row.cells())
                + Strings.nullToEmpty(links.apply(row).url()).length();
    }

    private BatchResults send(List<TableRow> part) {
        NewBatch request = new NewBatch(campaign, part.stream().map(links).toList(), oneEach);
        String key = journal.note().runId() + "-" + journal.note().rows();
        return Api.retrying(() -> api.of(LinksApi.class).createAll(key, request));
    }
}
