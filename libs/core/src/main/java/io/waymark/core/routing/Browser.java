package io.waymark.core.routing;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** The browsers that a rule can name, each before those whose words it borrows. */
public enum Browser {
    EDGE("Edg"),
    OPERA("OPR/", "OPT/", "OPiOS/", "Opera"),
    SAMSUNG("SamsungBrowser/"),
    FIREFOX("Firefox/", "FxiOS/"),
    CHROME("Chrome/", "CriOS/"),
    SAFARI("Safari/");

    private static final List<Browser> IN_ORDER = List.of(values());

    public static final List<String> ALL =
            IN_ORDER.stream().map(browser -> browser.spelling).toList();

    private final String spelling = Ascii.toLowerCase(name());
    private final ImmutableList<String> words;

    Browser(String... words) {
        this.words = ImmutableList.copyOf(words);
    }

    /** Empty for any other. */
    public static String of(String userAgent) {
        for (Browser browser : IN_ORDER) {
            for (String word : browser.words) {
                if (userAgent.contains(word)) {
                    return browser.spelling;
                }
            }
        }
        return "";
    }
}
