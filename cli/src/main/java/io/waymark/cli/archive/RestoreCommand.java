package io.waymark.cli.archive;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.core.link.LinkRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "restore",
        description = "Brings an archive's links and domains back into a Waymark, as they were. Safe to repeat.")
final class RestoreCommand implements Callable<Integer> {
    private static final int ROWS_A_REQUEST = 1_000;
    private static final int ROWS_A_REPORT = 100_000;
    private static final int CONFLICTS_SHOWN = 100;

    @Mixin
    private OnArchive on;

    @Mixin
    private ServerOptions server;

    @Option(
            names = "--code-length",
            paramLabel = "N",
            description = "The length of the last codes issued, if they grew after the archive was written.")
    private int codeLength;

    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final List<String> conflicts = new ArrayList<>();
    private long sent;

    @Override
    public Integer call() throws IOException {
        Archive archive = Archive.openTable(on.folder());
        ArchivedSite site = archive.manifest().site();
        Api api = server.connectAsOperator();
        JsonNode started = api.post(
                "/api/v1/restores",
                Map.of("codeLength", Math.max(codeLength, site.codeLength()), "domains", site.domains()));
        List<LinkRow> batch = new ArrayList<>();
        archive.rows().forEach(row -> {
            batch.add(row);
            if (batch.size() == ROWS_A_REQUEST) {
                send(api, batch);
            }
        });
        send(api, batch);
        counts.put("codeLength", started.path("codeLength").asLong());
        on.print(
                counts,
                "Restored %,d links. There already: %,d. Withdrawn as in the archive: %,d. Code taken by another link: %,d. New codes have %d symbols."
                        .formatted(
                                counts.get("restored"),
                                counts.get("unchanged"),
                                counts.get("withdrawn"),
                                counts.get("conflicts"),
                                counts.get("codeLength")),
                conflicts);
        return conflicts.isEmpty() ? 0 : 1;
    }

    private void send(Api api, List<LinkRow> batch) {
        JsonNode request = ArchiveJson.MAPPER.valueToTree(Map.of("links", batch));
        JsonNode result = Api.patiently(() -> api.post("/api/v1/restores/links", request));
        List.of("restored", "withdrawn", "unchanged")
                .forEach(name -> counts.merge(name, result.path(name).asLong(), Long::sum));
        counts.merge("conflicts", (long) result.path("conflicts").size(), Long::sum);
        result.path("conflicts")
                .valueStream()
                .limit(CONFLICTS_SHOWN - conflicts.size())
                .forEach(link -> conflicts.add(link.asText() + " was not restored: another link has its code."));
        sent += batch.size();
        batch.clear();
        if (sent > 0 && sent % ROWS_A_REPORT == 0) {
            on.progress("%,d links sent...".formatted(sent));
        }
    }
}
