package io.waymark.archive.table;

import io.waymark.core.link.ArchivedLink;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The link table as gzipped JSON Lines, in key order: case twins are neighbours, and the first of them comes first. */
public final class TableFile {
    public static final String NAME = "table/links.jsonl.gz";

    private static final int BUFFER = 1 << 16;

    /** {@code domains} are those that have links, which includes any that were given up. */
    public record Summary(long links, SortedSet<String> domains, boolean needsNewerRelease) {}

    private TableFile() {}

    public static Summary write(Source<ArchivedLink> rows, Path archive) throws IOException {
        Path file = archive.resolve(NAME);
        Files.createDirectories(file.getParent());
        AtomicLong links = new AtomicLong();
        AtomicBoolean newer = new AtomicBoolean();
        SortedSet<String> domains = new TreeSet<>();
        try (OutputStream out = new QuickGzip(Files.newOutputStream(file))) {
            ArchiveJson.writeLines(
                    rows.map(row -> {
                        links.incrementAndGet();
                        newer.compareAndSet(false, row.link().needsNewerRelease());
                        domains.add(row.link().domain());
                        return row;
                    }),
                    out);
        }
        return new Summary(links.get(), domains, newer.get());
    }

    public static Source<ArchivedLink> read(Path archive) {
        return sink -> {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(archive.resolve(NAME)), BUFFER)) {
                ArchiveJson.readLines(in, ArchivedLink.class, sink);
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
