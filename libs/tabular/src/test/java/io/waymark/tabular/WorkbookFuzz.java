package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A workbook is read or refused with a message, whatever its cells hold. Random bytes would never get past the zip. */
public final class WorkbookFuzz {
    private static final String ROW = "<row r='%s'><c r='%s' t='%s' s='%s'>%s<v>%s</v></c>%s</row>";

    /** The row's gaps, and then the number format. The input's first byte says from which on its lines replace them. */
    private static final List<String> USUAL = List.of("2", "A2", "n", "1", "", "45323.5", "", "yyyy-mm-dd");

    private static final Path FILE =
            Path.of("target", "fuzz-workbook-" + ProcessHandle.current().pid());

    private WorkbookFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        String[] parts = USUAL.toArray(String[]::new);
        int next = Byte.toUnsignedInt(input[0]);
        for (String line : Splitter.on('\n').split(new String(input, 1, input.length - 1, UTF_8))) {
            parts[next++ % parts.length] = line;
        }
        RawWorkbook.write(FILE, parts[parts.length - 1], List.of(ROW.formatted((Object[]) parts)));
        try (TableReader rows = TableReader.open(FILE, header -> header.has("url"), "a column named url")) {
            rows.forEachRemaining(row -> {});
        } catch (InvalidInputException refused) {
            // As documented.
        }
    }
}
