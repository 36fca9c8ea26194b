package io.waymark.tools.bench;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Iterators;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import io.waymark.tabular.CsvReader;
import io.waymark.tabular.TableRow;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;

/** The {@code batch} command in a small heap, killed once: every row must end with one link, its own. */
final class InterruptedBatch implements Scenario {
    /** Enough for several requests, so that there is a middle to be killed in. */
    private static final int FEWEST_ROWS = 30_000;

    @Override
    public String name() {
        return "cli-batch";
    }

    @Override
    public void run(Bench bench) throws Exception {
        int rows = Math.max(bench.links(), FEWEST_ROWS);
        Path folder = bench.newFolder();
        Path input = write(folder.resolve("recipients.csv"), rows);
        Path output = folder.resolve("sent.csv");
        try (Subject waymark = bench.install(Map.of())) {
            waymark.start(Service.CREATE);
            ProcessBuilder batch = waymark.command(
                    Service.CREATE, "batch", input.toString(), "--out", output.toString(), "--campaign", "bench");
            Stopwatch time = Stopwatch.createStarted();
            killAt(batch, folder.resolve("sent.csv.part"), Files.size(input) / 2);
            Programs.run(batch);
            double seconds = time.elapsed().toMillis() / 1e3;
            requireOneLinkARow(waymark, output, rows);
            bench.report().figure("rows, each with one link, in a 256 MB heap", rows);
            bench.report().figure("rows a second, with the kill and the second start", rows / seconds);
        }
    }

    private static Path write(Path file, int rows) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("id,phone,url\n");
            for (int row = 0; row < rows; row++) {
                out.write("%09d,+1555%07d,https://example.com/orders/%d\n".formatted(row, row, row));
            }
        }
        return file;
    }

    private static void killAt(ProcessBuilder batch, Path draft, long bytes) throws IOException, InterruptedException {
        Process process = batch.redirectErrorStream(true).start();
        Wait.until(
                Duration.ofMinutes(30),
                () -> !process.isAlive() || draft.toFile().length() >= bytes);
        process.destroyForcibly().waitFor();
        if (draft.toFile().length() < bytes) {
            throw new StackException("The batch ended before it could be killed.");
        }
    }

    private static void requireOneLinkARow(Subject waymark, Path output, int rows) throws IOException, SQLException {
        try (Connection connection = waymark.connect(Database.MAPPING);
                Statement query = connection.createStatement();
                CsvReader file =
                        CsvReader.open(Files.newInputStream(output), header -> header.has("shortUrl"), "shortUrl")) {
            connection.setAutoCommit(false);
            query.setFetchSize(10_000);
            int matched = 0;
            try (ResultSet link = query.executeQuery("SELECT external_id, url, code FROM link ORDER BY external_id")) {
                for (; link.next(); matched++) {
                    TableRow row = Iterators.getNext(file, null);
                    if (row == null
                            || !row.cell(0).equals(link.getString(1))
                            || !row.cell(2).equals(link.getString(2))
                            || !row.cell(3).endsWith("/" + link.getString(3))) {
                        throw new StackException(
                                "Link " + matched + " of the table is not the one in that row of " + output + ".");
                    }
                }
            }
            if (matched != rows || file.hasNext()) {
                throw new StackException(rows + " rows gave " + matched + " links.");
            }
        }
    }
}
