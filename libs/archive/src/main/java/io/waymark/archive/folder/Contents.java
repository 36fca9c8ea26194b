package io.waymark.archive.folder;

import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.table.Source;
import io.waymark.core.link.ArchivedLink;
import java.time.Instant;

/**
 * What an archive of any format is made from.
 *
 * @param rows in key order
 * @param asOf when they were read from the installation
 */
public record Contents(ArchivedSite site, ArchivedPages pages, Source<ArchivedLink> rows, Instant asOf) {
    public Contents withRows(Source<ArchivedLink> changed) {
        return new Contents(site, pages, changed, asOf);
    }
}
