package io.waymark.archive.table;

import io.waymark.core.link.LinkRow;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The link table as gzipped JSON Lines, in key order: case twins are neighbours, and the first of them comes first. */
public final class TableFile {
    public static final String NAME = "table/links.jsonl.gz";

    private static final int BUFFER = 1 << 16;

    /** {@code domains} are those that have links, which includes any that were given up. */
    public record Summary(long links, SortedSet<String> domains) {}

    private TableFile() {}

    public static Summary write(Source<LinkRow> rows, Path archive) throws IOException {
        Path file = archive.resolve(NAME);
        Files.createDirectories(file.getParent());
        AtomicLong links = new AtomicLong();
        SortedSet<String> domains = new TreeSet<>();
        try (OutputStream out = new QuickGzip(Files.newOutputStream(file))) {
            ArchiveJson.writeLines(
                    rows.map(row -> {
                        links.incrementAndGet();
                        domains.add(row.domain());
                        return row;
                    }),
                    out);
        }
        return new Summary(links.get(), domains);
    }

    public static Source<LinkRow> read(Path archive) {
        return sink -> {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(archive.resolve(NAME)), BUFFER)) {
                ArchiveJson.readLines(in, LinkRow.class, sink);
            }
        };
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
