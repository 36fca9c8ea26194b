package io.waymark.pages;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages of the pages. */
public enum Language {
    ENGLISH("en"),
    TRADITIONAL_CHINESE("zh-Hant");

    private static final int LONGEST_HEADER = 256;

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }

    /** The one that an {@code Accept-Language} header ranks highest. Any Chinese gets the Traditional pages. */
    public static Language accepted(@Nullable String header) {
        if (header == null
                || header.length() > LONGEST_HEADER
                || !header.toLowerCase(Locale.ROOT).contains("zh")) {
            return ENGLISH;
        }
        try {
            return Locale.LanguageRange.parse(header).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(range -> range.getRange().split("-", -1)[0])
                    .filter(language -> language.equals("zh") || language.equals("en"))
                    .findFirst()
                    .map(language -> language.equals("zh") ? TRADITIONAL_CHINESE : ENGLISH)
                    .orElse(ENGLISH);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return ENGLISH;
        }
    }
}
