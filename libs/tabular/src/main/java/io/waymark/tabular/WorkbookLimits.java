package io.waymark.tabular;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.waymark.core.input.InvalidInputException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Refuses a workbook that would fill the heap, of which the library streams only the rows. A part is judged by what it
 * holds, since the names and sizes in a zip may lie.
 */
final class WorkbookLimits {
    private static final long MOST_BYTES = 1L << 30;
    private static final long MOST_HELD_BYTES = 32L << 20;
    private static final int LONGEST_ROW_BYTES = 4 * Utf8Text.LONGEST_ROW;
    private static final int DEEPEST = 100;

    /** Reading a number takes time by the square of its length. A double, written out, is shorter than this. */
    private static final int LONGEST_NUMBER = 400;

    /** What the library keeps of a formula that spans cells, besides its text. */
    private static final int FORMULA_BYTES = 200;

    /** A part with one of these elements is read whole: texts, styles and the lists of parts. */
    private static final Set<String> HELD = Set.of("si", "xf", "numFmt", "sheet", "Relationship", "Override");

    /** The library makes room for every column up to a cell's. */
    private static final Pattern CELL_ADDRESS = Pattern.compile("[A-Z]{1,3}[0-9]+");

    private long bytes;
    private long heldBytes;
    private long rowBytes;
    private boolean partIsHeld;

    private WorkbookLimits() {}

    static void check(Path file) throws IOException {
        WorkbookLimits limits = new WorkbookLimits();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream part = limits.counted(zip.getInputStream(entry))) {
                    limits.read(new InputFactoryImpl().createXMLStreamReader(part));
                } catch (XMLStreamException notXml) {
                    // A picture, or damage. The library has the same parser, so it gets no further.
                }
            }
        }
    }

    private void read(XMLStreamReader xml) throws XMLStreamException, IOException {
        int depth = 0;
        int rowDepth = DEEPEST;
        boolean inTextCell = false;
        while (xml.hasNext()) {
            if (depth < rowDepth) {
                rowDepth = DEEPEST;
                rowBytes = 0;
            }
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                requireSound(++depth < DEEPEST);
                switch (xml.getLocalName()) {
                    case "row" -> rowDepth = Math.min(rowDepth, depth);
                    case "c" -> {
                        String address = xml.getAttributeValue(null, "r");
                        requireSound(
                                address == null || CELL_ADDRESS.matcher(address).matches());
                        inTextCell = "str".equals(xml.getAttributeValue(null, "t"));
                    }
                    case "v" -> requireSound(text(xml).length() <= LONGEST_NUMBER || inTextCell || depth < rowDepth);
                    case "f" ->
                        heldBytes += xml.getAttributeValue(null, "ref") == null
                                ? 0
                                : FORMULA_BYTES + text(xml).length();
                    default -> partIsHeld |= HELD.contains(xml.getLocalName());
                }
            }
            // Reading an element's text also ends at its end.
            if (xml.isEndElement()) {
                depth--;
            }
        }
    }

    /** The library would read past an element inside it, so that may not pass for the part's end. */
    private static String text(XMLStreamReader xml) throws IOException {
        try {
            return xml.getElementText();
        } catch (XMLStreamException damaged) {
            throw new IOException(damaged);
        }
    }

    private InputStream counted(InputStream part) {
        partIsHeld = false;
        rowBytes = 0;
        return new FilterInputStream(part) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int count = super.read(buffer, offset, length);
                add(Math.max(count, 0));
                return count;
            }
        };
    }

    private void add(int count) {
        bytes += count;
        rowBytes += count;
        heldBytes += partIsHeld ? count : 0;
        if (bytes > MOST_BYTES || heldBytes > MOST_HELD_BYTES || rowBytes > LONGEST_ROW_BYTES) {
            throw new InvalidInputException(
                    "file",
                    "Unpacked, a workbook may hold 32 MB of different texts, 1 MB in a row and 1 GB in all. Save this one as CSV.");
        }
    }

    private static void requireSound(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("No spreadsheet program writes this.");
        }
    }
}
