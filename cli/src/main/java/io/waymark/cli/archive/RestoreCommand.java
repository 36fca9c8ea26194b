package io.waymark.cli.archive;

import com.google.common.collect.Lists;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.archive.ArchivesApi.RestoreRows;
import io.waymark.contract.archive.ArchivesApi.RestoreStart;
import io.waymark.contract.archive.ArchivesApi.RestoreStarted;
import io.waymark.contract.archive.ArchivesApi.RestoredDomain;
import io.waymark.contract.archive.ArchivesApi.RestoredLinks;
import io.waymark.core.link.ArchivedLink;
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
        ArchivesApi api = server.connectAsOperator().of(ArchivesApi.class);
        RestoreStarted started = api.startRestore(new RestoreStart(
                Math.max(codeLength, site.codeLength()),
                Lists.transform(
                        site.domains(),
                        domain -> new RestoredDomain(
                                domain.name(), domain.workspace(), domain.homeUrl(), domain.notFoundUrl()))));
        List<ArchivedLink> batch = new ArrayList<>();
        archive.rows().forEach(row -> {
            batch.add(row);
            if (batch.size() == ROWS_A_REQUEST) {
                send(api, batch);
            }
        });
        send(api, batch);
        counts.put("codeLength", (long) started.codeLength());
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

    private void send(ArchivesApi api, List<ArchivedLink> batch) {
        RestoredLinks result = Api.retrying(() -> api.restoreLinks(new RestoreRows(batch)));
        counts.merge("restored", result.restored(), Long::sum);
        counts.merge("withdrawn", result.withdrawn(), Long::sum);
        counts.merge("unchanged", result.unchanged(), Long::sum);
        counts.merge("conflicts", (long) result.conflicts().size(), Long::sum);
        result.conflicts().stream()
                .limit(CONFLICTS_SHOWN - conflicts.size())
                .forEach(link -> conflicts.add(link + " was not restored: another link has its code."));
        sent += batch.size();
        batch.clear();
        if (sent > 0 && sent % ROWS_A_REPORT == 0) {
            on.progress("%,d links sent...".formatted(sent));
        }
    }
}
