package io.waymark.redirect.visit;

import io.waymark.core.code.EmojiVariants;
import io.waymark.core.code.ShortCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a path asks for.
 *
 * @param spelling the code to look up: {@code typed}, or an emoji variant of it
 * @param typed the code as the visitor spelled it, in NFC
 * @param rest the path without a preview mark or stray punctuation
 */
record RequestedCode(
        String spelling,
        boolean preview,
        String typed,
        @Nullable RequestedCode rest) {
    /** Null if no link can have this name. {@code name} is the decoded path without its first slash. */
    static @Nullable RequestedCode of(String name) {
        String spelling = ShortCode.normalize(name);
        String trimmed = ShortCode.withoutTrailingPunctuation(spelling);
        boolean preview = trimmed.indexOf(ShortCode.PREVIEW_MARK, trimmed.length() - 1) > 0;
        RequestedCode wanted = preview ? before(trimmed.substring(0, trimmed.length() - 1), true, null) : null;
        if (trimmed.length() < spelling.length()) {
            wanted = before(trimmed, false, wanted);
        }
        return before(spelling, false, wanted);
    }

    /** What to try if no link has this spelling. Variants are worked out only now, so that a hit doesn't pay for them. */
    @Nullable
    RequestedCode otherwise() {
        List<String> variants = spelling.equals(typed) ? EmojiVariants.of(typed) : List.of();
        RequestedCode next = rest;
        for (int i = variants.size() - 1; i >= 0; i--) {
            next = new RequestedCode(variants.get(i), preview, typed, next);
        }
        return next;
    }

    private static @Nullable RequestedCode before(String spelling, boolean preview, @Nullable RequestedCode rest) {
        return ShortCode.canExist(spelling) ? new RequestedCode(spelling, preview, spelling, rest) : rest;
    }
}
