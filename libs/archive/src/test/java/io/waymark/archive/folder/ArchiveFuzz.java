package io.waymark.archive.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.archive.offline.BlocklistFile;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.archive.table.Source;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;

/** The readers of an archive's manifest and table, and of a blocklist file. */
public final class ArchiveFuzz {
    private ArchiveFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<Source.Sink<byte[]>> readers = List.of(
                json -> Manifest.parse(json, Path.of(Manifest.FILE)),
                lines -> ArchiveJson.readLines(new ByteArrayInputStream(lines), ArchivedLink.class, row -> {}),
                list -> BlocklistFile.entries(new BufferedReader(new StringReader(new String(list, UTF_8))))
                        .forEach(Blocklist.builder(0)::block));
        for (Source.Sink<byte[]> reader : readers) {
            try {
                reader.accept(input);
            } catch (InvalidInputException | IOException refused) {
                // The command prints either as a plain message.
            }
        }
    }
}
