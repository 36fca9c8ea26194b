package io.waymark.tabular;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running a cell, by putting an apostrophe before it. Text that already looks guarded gets one
 * more, so that {@code remove(apply(text))} is the text, whatever it was.
 */
public final class FormulaGuard {
    /** Spaces, controls, format characters, combining marks, Hangul fillers and the blank Braille pattern. */
    private static final String INVISIBLE = "[\\p{Z}\\p{Cc}\\p{Cf}\\p{Mn}\\p{Me}\\u115F\\u1160\\u3164\\uFFA0\\u2800]";

    private static final Pattern RISKY = Pattern.compile("'*+(?:[\\t\\r\\n]|" + INVISIBLE + "*+[=+\\-@＝＋－＠])");

    private FormulaGuard() {}

    public static String apply(String text) {
        return RISKY.matcher(text).lookingAt() ? "'" + text : text;
    }

    public static String remove(String cell) {
        return cell.startsWith("'") && RISKY.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
