package io.waymark.cli.transfer;

import com.google.common.io.ByteStreams;
import com.google.common.io.CountingOutputStream;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.Progress;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.links.LinkFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Downloads links, tombstones included. Only a whole export is kept.",
        footer = {
            "",
            "Examples:",
            "  waymark export --out links.csv",
            "  waymark export --all --format jsonl | gzip > everything.jsonl.gz"
        })
public final class ExportCommand implements Callable<Integer> {
    enum Format {
        CSV,
        JSONL
    }

    @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
    private @Nullable Path out;

    @Option(names = "--format", description = "csv or jsonl. Default: by the file's name, else csv.")
    private @Nullable Format format;

    @Option(names = "--domain", description = "Only links on this domain.")
    private @Nullable String domain;

    @Option(names = "--all", description = "Every workspace's links. For operators.")
    private boolean all;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        boolean lines = format == null ? out != null && UserFiles.isNamedAsJson(out) : format == Format.JSONL;
        Path draft = out == null
                ? Files.createTempFile("waymark-export", null)
                : Files.createTempFile(UserFiles.writable(out).toAbsolutePath().getParent(), ".waymark-export", null);
        draft.toFile().deleteOnExit();
        download(Api.query("format", lines ? "jsonl" : "csv", "domain", domain, "all", all ? true : null), draft);
        long links = new LinkFile(draft, lines ? FileKind.JSON : FileKind.TEXT, Map.of())
                .survey(row -> {})
                .rows();
        if (out == null) {
            Files.copy(draft, System.out);
            if (System.out.checkError()) {
                throw new ApiException(Exit.FAILED, "Standard output did not take the whole export.");
            }
        } else {
            Files.move(draft, out, StandardCopyOption.ATOMIC_MOVE);
        }
        System.err.printf("%,d links exported.%n", links);
        return Exit.DONE.code();
    }

    private void download(Map<String, String> options, Path file) {
        Api api = all ? server.connectAsOperator() : server.connect();
        try (InputStream body = api.of(LinksApi.class).export(options);
                CountingOutputStream saved = new CountingOutputStream(Files.newOutputStream(file));
                Progress progress = new Progress()) {
            while (ByteStreams.limit(body, 1_000_000).transferTo(saved) > 0) {
                progress.show("%,d MB".formatted(saved.getCount() / 1_000_000));
            }
        } catch (IOException failure) {
            throw new ApiException(
                    Exit.TRY_LATER, "The download was cut off, and nothing was kept: " + failure.getMessage());
        }
    }
}
