package io.waymark.export.archive;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.runtime.Startup;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.folder.ArchiveZip;
import io.waymark.archive.folder.Contents;
import io.waymark.archive.folder.Manifest;
import io.waymark.archive.format.TargetOptions;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.policy.Plan;
import io.waymark.export.mapping.Installation;
import io.waymark.export.mapping.LinkTable;
import io.waymark.export.mapping.Scope;
import io.waymark.pages.Pages;
import io.waymark.platform.Site;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an archive of the installation as it stands. */
@Singleton
@Startup
final class ArchiveMaker {
    private final LinkTable table;
    private final Installation installation;
    private final Site site;
    private final Plan plan;
    private final Clock clock;
    private final Pages pages;
    private final String robotsTxt;
    private final Path scratch;

    ArchiveMaker(LinkTable table, Installation installation, Site site, SiteSettings settings, Plan plan, Clock clock)
            throws IOException {
        this.table = table;
        this.installation = installation;
        this.site = site;
        this.plan = plan;
        this.clock = clock;
        this.pages = new Pages(settings.pagesDir().orElse(null));
        this.robotsTxt = Pages.robotsTxt(settings.pagesDir().orElse(null));
        this.scratch = settings.dataDir().resolve("scratch");
        // What a crash left there holds URLs.
        Archive.delete(scratch);
    }

    /** A ZIP file that only this service's user can read, until it is closed. */
    record Packed(Path zip, Manifest manifest) implements Closeable {
        @Override
        public void close() throws IOException {
            Files.deleteIfExists(zip);
        }
    }

    /** With a domain in the scope, this is that domain's hand-over bundle. */
    Packed make(Scope scope, TargetOptions options) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(scratch), "archive");
        try {
            Archive archive = Archive.write(contents(scope), options, clock.instant(), folder);
            Path zip = Files.createTempFile(folder, "archive", ".zip");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(zip))) {
                ArchiveZip.pack(archive, out);
            }
            return new Packed(Files.move(zip, scratch.resolve(zip.getFileName())), archive.manifest());
        } finally {
            Archive.delete(folder);
        }
    }

    private Contents contents(Scope scope) {
        Blocklist blocklist = installation.blocklist();
        List<ArchivedSite.Domain> domains = installation.domains().stream()
                .filter(domain -> scope.domain() == null || domain.name().equals(scope.domain()))
                .map(domain -> new ArchivedSite.Domain(
                        domain.name(),
                        domain.workspace(),
                        unlessListed(domain.homeUrl(), blocklist),
                        unlessListed(domain.notFoundUrl(), blocklist)))
                .toList();
        ArchivedSite archived = new ArchivedSite(
                requireNonNullElse(scope.domain(), site.defaultDomain()),
                domains,
                plan.policy().redirectStatus(),
                plan.policy().goneStatus(),
                plan.cacheControl(),
                pages.contentSecurityPolicy(null),
                robotsTxt,
                installation.codeLength());
        return new Contents(
                archived,
                ArchivedPages.of(pages),
                table.rows(scope)
                        .map(link -> new ArchivedLink(
                                link, link.destinations().stream().anyMatch(blocklist::lists))),
                clock.instant());
    }

    private static @Nullable String unlessListed(@Nullable String url, Blocklist blocklist) {
        return url == null || blocklist.lists(url) ? null : url;
    }
}
