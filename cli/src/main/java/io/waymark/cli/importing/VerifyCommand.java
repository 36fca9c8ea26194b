package io.waymark.cli.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterators;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Progress;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.link.LinksApi;
import io.waymark.tabular.links.Chains;
import io.waymark.tabular.links.ImportRow;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = {
            "Asks the old server and Waymark for every link of a source, and lists each difference. It follows no redirect.",
            "Run it before you move the domain's DNS. The old server may count these visits."
        },
        footer = {"", "Example:", "  waymark import verify --from yourls yourls.sql --domain s.example.com"})
final class VerifyCommand implements Callable<Integer> {
    private static final int AT_ONCE = 4;

    @Mixin
    private SourceOptions from;

    @Option(
            names = "--old-server",
            paramLabel = "URL",
            description = "Where the old server listens. Default: each link's own domain, by https.")
    private @Nullable String oldServer;

    @Option(
            names = "--new-server",
            paramLabel = "URL",
            description = "Where Waymark answers visitors. Default: its default short domain.")
    private @Nullable String newServer;

    @Option(names = "--json", description = "Print each difference as a line of JSON: {link, old, waymark}.")
    private boolean json;

    @Mixin
    private ServerOptions server;

    private long compared;
    private long different;

    @Override
    public Integer call() throws IOException {
        Api api = server.connect();
        InstallationApi.PublicPolicy site = api.of(InstallationApi.class).publicPolicy();
        Verification check = new Verification(
                api.of(LinksApi.class),
                from.placement(),
                site.defaultDomain(),
                oldServer == null ? null : Verification.serverAt("--old-server", oldServer),
                Verification.serverAt("--new-server", requireNonNullElse(newServer, site.shortUrl())));
        System.err.println(
                "The old server may count each of these requests as a visit. Waymark counts them as automated.");
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try (Source source = from.open();
                Progress progress = new Progress()) {
            Chains chains = new Chains(from.placement(), site.defaultDomain());
            long total = source.links().survey(chains::note).rows();
            try (Stream<ImportRow> rows = chains.rowsOf(source.links())) {
                Iterators.partition(rows.iterator(), 100).forEachRemaining(part -> {
                    part.stream()
                            .map(row -> CompletableFuture.supplyAsync(() -> check.differences(row), threads))
                            .toList()
                            .forEach(row -> report(row, progress));
                    progress.show(compared, total, "links");
                });
            }
        } finally {
            threads.shutdownNow();
        }
        (json ? System.err : System.out).printf("Compared: %,d. Different: %,d.%n", compared, different);
        return (different == 0 ? Exit.DONE : Exit.SOME_ROWS_FAILED).code();
    }

    private void report(CompletableFuture<List<Verification.Difference>> row, Progress progress) {
        List<Verification.Difference> differences;
        try {
            differences = row.join();
        } catch (CompletionException failed) {
            Throwables.throwIfUnchecked(requireNonNull(failed.getCause()));
            throw failed;
        }
        compared++;
        different += differences.isEmpty() ? 0 : 1;
        for (Verification.Difference each : differences) {
            progress.clear();
            System.out.println(
                    json
                            ? Output.asJson(each)
                            : Terminal.plain(
                                    each.link() + "\n  old:     " + each.old() + "\n  Waymark: " + each.waymark()));
        }
    }
}
