package io.waymark.core.input;

public final class Texts {
    private Texts() {}

    /** As Guava's {@code Ascii.truncate}, but it never cuts a character in two, which leaves text that is not Unicode. */
    public static String truncate(String text, int longest, String mark) {
        if (text.length() <= longest) {
            return text;
        }
        int end = longest - mark.length();
        return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + mark;
    }
}
