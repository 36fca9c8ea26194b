package io.waymark.core.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** The URL Standard's percent-encode sets. Each also holds the controls and everything past ASCII. */
enum PercentEncoding {
    CONTROLS(""),
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>"),
    SPECIAL_QUERY(" \"#<>'"),
    PATH(" \"#<>?^`{}"),
    USERINFO(" \"#<>?^`{}/:;=@[\\]|"),
    ALL_BUT_UNRESERVED(" \"#<>?^`{}/:;=@[\\]|$%&+,!'()*");

    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    // Never written after construction.
    @SuppressWarnings("ImmutableEnumChecker")
    private final boolean[] kept = new boolean[0x7F];

    PercentEncoding(String escaped) {
        for (char c = ' '; c < kept.length; c++) {
            kept[c] = escaped.indexOf(c) < 0;
        }
    }

    String encode(String text) {
        int clean = 0;
        while (clean < text.length() && keeps(text.charAt(clean))) {
            clean++;
        }
        if (clean == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length() + 16).append(text, 0, clean);
        text.substring(clean).codePoints().forEach(codePoint -> append(out, codePoint));
        return out.toString();
    }

    boolean keeps(int codePoint) {
        return codePoint < kept.length && kept[codePoint];
    }

    void append(StringBuilder out, int codePoint) {
        if (keeps(codePoint)) {
            out.append((char) codePoint);
            return;
        }
        boolean loneSurrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        for (byte b : Character.toString(loneSurrogate ? 0xFFFD : codePoint).getBytes(UTF_8)) {
            appendByte(out, b);
        }
    }

    static void appendByte(StringBuilder out, byte b) {
        HEX.toHexDigits(out.append('%'), b);
    }

    /** Decodes each well-formed escape once, and leaves any other percent sign as it is. */
    static byte[] decode(byte[] text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length);
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '%'
                    && i + 2 < text.length
                    && HexFormat.isHexDigit(text[i + 1])
                    && HexFormat.isHexDigit(text[i + 2])) {
                out.write(HexFormat.fromHexDigit(text[i + 1]) << 4 | HexFormat.fromHexDigit(text[i + 2]));
                i += 2;
            } else {
                out.write(text[i]);
            }
        }
        return out.toByteArray();
    }
}
