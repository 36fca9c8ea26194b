package io.waymark.api.parameter;

import com.google.common.base.Splitter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells a parameter that was meant to narrow an answer from one that means nothing to us, such as a cache buster. */
final class FilterNames {
    /** The filters of all the API's routes, and what people try in their place. */
    private static final List<String> FILTERS = Splitter.on(' ')
            .splitToList("q tag status domain campaign externalId subject from to kind country city device browser os"
                    + " referrer all search query keyword label state host code url destination title workspace owner"
                    + " actor perRecipient since until before after start end date startDate endDate dateFrom dateTo"
                    + " createdAt createdAfter createdBefore expiresAt");

    private FilterNames() {}

    static boolean isFilter(String sent) {
        return plain(sent).startsWith("filter") || resembled(sent, FILTERS, 5).isPresent();
    }

    /** The one of a route's own parameters that this is a misspelling of. */
    static Optional<String> misspelt(String sent, Collection<String> declared) {
        return resembled(sent, declared, 3);
    }

    /** @param shortestWithTypo a shorter name must match but for case, punctuation and a plural, or chance would match it */
    private static Optional<String> resembled(String sent, Collection<String> names, int shortestWithTypo) {
        String plain = plain(sent);
        return names.stream()
                .filter(name -> {
                    String known = plain(name);
                    int typos = known.length() < shortestWithTypo ? 0 : known.length() < 8 ? 1 : 2;
                    return plain.equals(known + "s")
                            || plain.equals(known.replaceFirst("y$", "ies"))
                            || plain.equals(known + "es")
                            || isWithin(typos, plain, known);
                })
                .findFirst();
    }

    /** Drops a subscript too, as in {@code tag[0]}. */
    private static String plain(String name) {
        int subscript = name.indexOf('[');
        return (subscript < 0 ? name : name.substring(0, subscript))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "");
    }

    /** A typo adds, drops or changes a letter, or swaps two. */
    private static boolean isWithin(int typos, String a, String b) {
        if (a.equals(b)) {
            return true;
        }
        if (typos == 0 || Math.abs(a.length() - b.length()) > typos) {
            return false;
        }
        if (a.isEmpty() || b.isEmpty()) {
            return true;
        }
        if (a.charAt(0) == b.charAt(0)) {
            return isWithin(typos, a.substring(1), b.substring(1));
        }
        boolean swapped = a.length() > 1 && b.length() > 1 && a.charAt(0) == b.charAt(1) && a.charAt(1) == b.charAt(0);
        return isWithin(typos - 1, a.substring(1), b)
                || isWithin(typos - 1, a, b.substring(1))
                || isWithin(typos - 1, a.substring(1), b.substring(1))
                || (swapped && isWithin(typos - 1, a.substring(2), b.substring(2)));
    }
}
