package io.waymark.core.input;

import com.google.common.base.CharMatcher;

/** Text that was copied from a page, a spreadsheet or a message. */
public final class Pasted {
    /**
     * What copying leaves unseen at either end: spaces of any width, direction marks, a byte-order mark, a soft hyphen
     * or an object's placeholder. Joiners are not among them, since some Indic words end in one.
     */
    public static final CharMatcher BLANKS = CharMatcher.whitespace()
            .or(CharMatcher.anyOf("\u00AD\u061C\u180E\u200B\u200E\u200F\u2060\uFEFF\uFFFC"))
            .or(CharMatcher.inRange('\u202A', '\u202E'))
            .or(CharMatcher.inRange('\u2066', '\u2069'))
            .precomputed();

    private Pasted() {}
}
