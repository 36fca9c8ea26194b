package io.waymark.system.archive;

import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.Contents;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.Source;
import io.waymark.core.link.LinkRow;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Pages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** An archive of a few links, written long ago with no service. */
final class SmallArchive {
    private static final Instant WRITTEN = Instant.parse("2020-01-01T00:00:00Z");

    private SmallArchive() {}

    static LinkRow link(String domain, String code, String url, Instant expiresAt) {
        return new LinkRow(
                domain,
                code,
                url == null ? LinkStatus.DELETED : LinkStatus.ACTIVE,
                url,
                false,
                "group:team",
                1,
                WRITTEN,
                WRITTEN,
                expiresAt,
                null,
                null,
                null,
                null,
                null,
                null,
                0,
                false,
                false,
                false,
                false,
                null,
                null,
                null,
                false);
    }

    static Archive write(Path folder, TargetOptions options, LinkRow... rows) throws IOException {
        ArchivedSite site =
                new ArchivedSite(rows[0].domain(), List.of(), 302, 410, Plan.NO_STORE, "default-src 'none'", "", 7);
        Source<LinkRow> table = sink -> {
            for (LinkRow row : rows) {
                sink.accept(row);
            }
        };
        return Archive.write(
                new Contents(site, ArchivedPages.of(new Pages(null)), table, WRITTEN), options, WRITTEN, folder);
    }
}
