package io.waymark.system.archive;

import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.Contents;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.Source;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Link;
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

    static ArchivedLink link(String domain, String code, String url, Instant expiresAt) {
        Link link = Link.draft(domain, "group:team", WRITTEN)
                .status(url == null ? LinkStatus.DELETED : LinkStatus.ACTIVE)
                .url(url)
                .expiresAt(expiresAt)
                .build();
        return new ArchivedLink(link.withCode(ShortCode.of(code), false), false);
    }

    static Archive write(Path folder, TargetOptions options, ArchivedLink... rows) throws IOException {
        ArchivedSite site = new ArchivedSite(
                rows[0].link().domain(), List.of(), 302, 410, Plan.NO_STORE, "default-src 'none'", "", 7);
        Source<ArchivedLink> table = sink -> {
            for (ArchivedLink row : rows) {
                sink.accept(row);
            }
        };
        return Archive.write(
                new Contents(site, ArchivedPages.of(new Pages(null)), table, WRITTEN), options, WRITTEN, folder);
    }
}
