package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;

/** A user's file as text: UTF-8 with or without a byte-order mark, and no row so long that it could fill the heap. */
public final class Utf8Text extends Reader {
    public static final int LONGEST_ROW = 256 * 1024;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader decoded;
    private boolean started;
    private long rowLine = 1;
    private long rowLength;

    public Utf8Text(InputStream bytes) {
        this.decoded = new InputStreamReader(bytes, UTF_8.newDecoder());
    }

    /** Starts the count towards {@link #LONGEST_ROW} again. */
    public void startRow(long line) {
        rowLine = line;
        rowLength = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (rowLength > LONGEST_ROW) {
            throw new InvalidInputException(
                    "file", "The row at line " + rowLine + " is longer than 256 KB. Is a closing quote missing?");
        }
        int count = decode(buffer, offset, length);
        rowLength += count;
        if (!started && count > 0) {
            started = true;
            if (buffer[offset] == BYTE_ORDER_MARK) {
                System.arraycopy(buffer, offset + 1, buffer, offset, count - 1);
                return count > 1 ? count - 1 : read(buffer, offset, length);
            }
        }
        return count;
    }

    private int decode(char[] buffer, int offset, int length) throws IOException {
        try {
            return decoded.read(buffer, offset, length);
        } catch (CharacterCodingException otherEncoding) {
            throw new InvalidInputException(
                    "file", "The file is not UTF-8 text. In a spreadsheet, save it again as \"CSV UTF-8\".");
        }
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}
