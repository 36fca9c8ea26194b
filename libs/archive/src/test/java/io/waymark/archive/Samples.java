package io.waymark.archive;

import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.Contents;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.archive.table.Source;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Pages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows and archives for tests. */
public final class Samples {
    public static final Instant NOW = Instant.parse("2030-03-01T12:00:00Z");

    private Samples() {}

    /** An active link on go.example with a case-sensitive code; {@code fields} are names and values in turn. */
    public static ArchivedLink link(String code, String url, Object... fields) {
        Map<Object, Object> row = new HashMap<>(Map.of(
                "domain",
                "go.example",
                "code",
                code,
                "status",
                "active",
                "caseSensitive",
                true,
                "workspace",
                "user:a",
                "version",
                1,
                "createdAt",
                NOW.minusSeconds(60),
                "updatedAt",
                NOW.minusSeconds(60)));
        row.put("url", url);
        for (int i = 0; i < fields.length; i += 2) {
            row.put(fields[i], fields[i + 1]);
        }
        return ArchiveJson.MAPPER.convertValue(row, ArchivedLink.class);
    }

    public static Source<ArchivedLink> rows(ArchivedLink... rows) {
        return sink -> {
            for (ArchivedLink row : rows) {
                sink.accept(row);
            }
        };
    }

    public static Contents contents(int redirectStatus, ArchivedLink... rows) {
        ArchivedSite site = new ArchivedSite(
                "go.example", List.of(), redirectStatus, 410, Plan.NO_STORE, "default-src 'none'", "", 7);
        return new Contents(site, ArchivedPages.of(new Pages(null)), rows(rows), NOW);
    }

    public static Archive write(Path folder, Format format, ArchivedLink... rows) throws IOException {
        return Archive.write(contents(302, rows), TargetOptions.standard(format, true, true), NOW, folder);
    }

    public static List<ArchivedLink> rowsOf(Path folder) throws IOException {
        List<ArchivedLink> rows = new ArrayList<>();
        Archive.open(folder).rows().forEach(rows::add);
        return rows;
    }
}
