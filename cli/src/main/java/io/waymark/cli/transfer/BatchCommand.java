package io.waymark.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.collect.Iterators;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.AccessApi.Me;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.TableReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "batch",
        description = {
            "Makes a link for each row of a CSV file, and writes the same rows with the columns shortUrl and error.",
            "If it is interrupted, run it again: it goes on, and no row gets two links."
        },
        footer = {
            "",
            "Examples:",
            "  waymark batch recipients.csv --out sent.csv --campaign spring",
            "  waymark batch customers.csv --out sent.csv --url 'https://example.com/t/{order}'"
        })
public final class BatchCommand implements Callable<Integer> {

    @Parameters(paramLabel = "FILE", description = "A CSV file with a header.")
    private Path file;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The file to write. It appears when it is whole.")
    private Path out;

    @Mixin
    private BatchOptions options;

    @Option(names = "--json", description = "Print {rows, created, failed}.")
    private boolean json;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        if (Files.exists(UserFiles.writable(out))) {
            throw new InvalidInputException(
                    "--out",
                    out + " exists. Another run would make every link again; if you mean to, name a new file.");
        }
        long total = countRows();
        Api api = server.connect();
        Me me = Api.retrying(api.of(AccessApi.class)::me);
        try (TableReader rows = options.open(file);
                BatchJournal journal = new BatchJournal(out, fingerprint(api, me), BatchRun.partRows(me))) {
            if (journal.note().rows() > 0) {
                System.err.printf("Going on after row %,d.%n", journal.note().rows());
            }
            run(new BatchRun(api, rows, journal, options), journal, total);
            return report(journal.note());
        }
    }

    private void run(BatchRun batch, BatchJournal journal, long total) throws IOException {
        try {
            batch.run(file, total);
            journal.finish();
        } catch (ApiException failure) {
            if (failure.exit() == Exit.REFUSED && journal.note().rows() == 0) {
                journal.discard();
            } else {
                System.err.printf(
                        "Stopped after %,d of %,d rows. The same command goes on from there.%n",
                        journal.note().rows(), total);
            }
            throw failure;
        }
    }

    /** Also finds a broken file before any link is made. */
    private long countRows() throws IOException {
        try (TableReader rows = options.open(UserFiles.readable(file))) {
            return Iterators.size(rows);
        }
    }

    private String fingerprint(Api api, Me me) throws IOException {
        String workspace = me.workspace();
        HashCode content = MoreFiles.asByteSource(file).hash(Hashing.sha256());
        return Hashing.sha256()
                .hashString(content + api.base() + workspace + options.fingerprint(), UTF_8)
                .toString();
    }

    private int report(BatchJournal.Note done) {
        long created = done.rows() - done.failed();
        if (json) {
            System.out.println(JsonNodeFactory.instance
                    .objectNode()
                    .put("rows", done.rows())
                    .put("created", created)
                    .put("failed", done.failed()));
        } else {
            System.out.printf("%,d links made, %,d rows failed: see %s.%n", created, done.failed(), out);
        }
        return (done.failed() == 0 ? Exit.DONE : Exit.SOME_ROWS_FAILED).code();
    }
}
