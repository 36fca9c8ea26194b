package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import com.google.common.primitives.Ints;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Refuses a workbook that would fill the heap. Only a sheet's rows are streamed, and the sizes that a zip states may lie. */
final class WorkbookLimits {
    private static final long MOST_SHEET_BYTES = 1L << 30;
    private static final long MOST_OTHER_BYTES = 32L << 20;
    private static final int LONGEST_ROW_BYTES = 4 * Utf8Text.LONGEST_ROW;
    private static final Pattern HELD_WHOLE =
            Pattern.compile("(?i).*(strings|styles|workbook|content_types)[^/]*\\.(xml|rels)");
    private static final int ROW = Ints.fromByteArray("<row".getBytes(UTF_8));
    private static final int PREFIXED_ROW = Ints.fromByteArray(":row".getBytes(UTF_8));
    private static final int AFTER_ROWS = Ints.fromByteArray("</sh".getBytes(UTF_8));

    private WorkbookLimits() {}

    static void check(Path file) throws IOException {
        long sheetsLeft = MOST_SHEET_BYTES;
        long othersLeft = MOST_OTHER_BYTES;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    if (HELD_WHOLE.matcher(entry.getName()).matches()) {
                        othersLeft -= ByteStreams.exhaust(ByteStreams.limit(part, othersLeft + 1));
                    } else if (entry.getName().endsWith(".xml")) {
                        sheetsLeft -= sheetBytes(ByteStreams.limit(part, sheetsLeft + 1));
                    }
                }
                requireSmall(sheetsLeft >= 0 && othersLeft >= 0);
            }
        }
    }

    private static long sheetBytes(InputStream sheet) throws IOException {
        byte[] buffer = new byte[64 * 1024];
        long total = 0;
        long rowStart = 0;
        int lastFour = 0;
        for (int count = sheet.read(buffer); count >= 0; count = sheet.read(buffer)) {
            for (int i = 0; i < count; i++) {
                lastFour = lastFour << Byte.SIZE | (buffer[i] & 0xFF);
                if (lastFour == ROW || lastFour == PREFIXED_ROW) {
                    rowStart = total + i;
                } else if (lastFour == AFTER_ROWS) {
                    rowStart = MOST_SHEET_BYTES;
                }
            }
            total += count;
            requireSmall(total - rowStart <= LONGEST_ROW_BYTES);
        }
        return total;
    }

    private static void requireSmall(boolean small) {
        if (!small) {
            throw new InvalidInputException(
                    "file",
                    "Unpacked, a workbook may hold 32 MB of different texts, 1 MB in a row and 1 GB in all. Save this one as CSV.");
        }
    }
}
