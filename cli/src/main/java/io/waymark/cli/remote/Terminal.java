package io.waymark.cli.remote;

import com.google.common.base.CharMatcher;

/** Keeps other people's text from steering a terminal. */
public final class Terminal {
    private static final CharMatcher CONTROLS = CharMatcher.javaIsoControl().and(CharMatcher.isNot('\n'));

    private Terminal() {}

    public static String plain(String text) {
        return CONTROLS.replaceFrom(text, '?');
    }
}
