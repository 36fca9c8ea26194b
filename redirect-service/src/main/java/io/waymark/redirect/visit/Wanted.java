package io.waymark.redirect.visit;

import io.waymark.core.code.ShortCode;
import org.jspecify.annotations.Nullable;

/**
 * What a path asks for.
 *
 * @param spelling the code as the visitor spelled it, in NFC
 * @param otherwise what to try if no link has that spelling: the path without a preview mark or stray punctuation
 */
record Wanted(String spelling, boolean preview, @Nullable Wanted otherwise) {
    /** Null if no link can have this name. {@code name} is the decoded path without its first slash. */
    static @Nullable Wanted of(String name) {
        String spelling = ShortCode.normalize(name);
        String trimmed = ShortCode.withoutTrailingPunctuation(spelling);
        boolean preview = trimmed.indexOf(ShortCode.PREVIEW_MARK, trimmed.length() - 1) > 0;
        Wanted wanted = preview ? before(trimmed.substring(0, trimmed.length() - 1), true, null) : null;
        if (trimmed.length() < spelling.length()) {
            wanted = before(trimmed, false, wanted);
        }
        return before(spelling, false, wanted);
    }

    private static @Nullable Wanted before(String spelling, boolean preview, @Nullable Wanted otherwise) {
        return ShortCode.canExist(spelling) ? new Wanted(spelling, preview, otherwise) : otherwise;
    }
}
