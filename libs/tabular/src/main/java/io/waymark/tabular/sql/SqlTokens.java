package io.waymark.tabular.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import io.waymark.tabular.Utf8Text;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits a MySQL dump into words, texts and marks, and skips its comments. It reads bytes, since other tables may hold binary data. */
final class SqlTokens implements Closeable {
    enum Kind {
        WORD,
        TEXT,
        MARK,
        END
    }

    /** {@code value} is null for a text that is too long, or not UTF-8. */
    record Token(Kind kind, @Nullable String value) {
        boolean is(String wordOrMark) {
            return kind != Kind.TEXT && wordOrMark.equalsIgnoreCase(value);
        }
    }

    private static final String ESCAPES = "0bnrtZ";
    private static final String ESCAPED = "\0\b\n\r\t\032";

    private final InputStream bytes;
    private final byte[] buffer = new byte[64 * 1024];
    private final byte[] token = new byte[Utf8Text.LONGEST_ROW];
    private int position;
    private int filled;
    private long line = 1;

    SqlTokens(InputStream bytes) {
        this.bytes = bytes;
    }

    long line() {
        return line;
    }

    Token next() throws IOException {
        for (int c = take(); c >= 0; c = take()) {
            if (c == '#' || (c == '-' && peek() == '-')) {
                while (peek() >= 0 && peek() != '\n') {
                    take();
                }
            } else if (c == '/' && peek() == '*') {
                skipComment();
            } else if (c == '\'' || c == '"' || c == '`') {
                return new Token(c == '`' ? Kind.WORD : Kind.TEXT, quoted(c));
            } else if (isInWord(c)) {
                int length = keep(0, c);
                while (isInWord(peek())) {
                    length = keep(length, take());
                }
                return new Token(Kind.WORD, text(length));
            } else if (c > ' ' && c < 0x7F) {
                return new Token(Kind.MARK, Character.toString(c));
            }
        }
        return new Token(Kind.END, null);
    }

    private static boolean isInWord(int c) {
        return c >= 0 && c < 0x7F && (Character.isLetterOrDigit(c) || "_$-+".indexOf(c) >= 0);
    }

    private void skipComment() throws IOException {
        take();
        int c = take();
        while (c >= 0 && !(c == '*' && peek() == '/')) {
            c = take();
        }
        take();
    }

    private @Nullable String quoted(int quote) throws IOException {
        int length = 0;
        for (int c = take(); c >= 0 && (c != quote || peek() == quote); c = take()) {
            if (c == quote) {
                take();
            } else if (c == '\\' && quote != '`') {
                c = take();
                c = ESCAPES.indexOf(c) < 0 ? c : ESCAPED.charAt(ESCAPES.indexOf(c));
            }
            length = keep(length, c);
        }
        return text(length);
    }

    private int keep(int length, int c) {
        if (length == token.length) {
            return length;
        }
        token[length] = (byte) c;
        return length + 1;
    }

    private @Nullable String text(int length) {
        return length < token.length && Utf8.isWellFormed(token, 0, length)
                ? new String(token, 0, length, UTF_8)
                : null;
    }

    private int peek() throws IOException {
        if (position == filled) {
            position = 0;
            filled = bytes.readNBytes(buffer, 0, buffer.length);
        }
        return filled == 0 ? -1 : buffer[position] & 0xFF;
    }

    private int take() throws IOException {
        int c = peek();
        position += c < 0 ? 0 : 1;
        line += c == '\n' ? 1 : 0;
        return c;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
