package io.waymark.archive.format;

import com.google.common.html.HtmlEscapers;
import io.waymark.archive.answer.Answer;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.core.policy.Plan;
import io.waymark.core.url.QueryForwarding;
import java.math.BigDecimal;

/**
 * A link's answer as the one string that nginx and Caddy look up: five fields parted by tabs, which no field can hold.
 *
 * <ol>
 *   <li>{@code go}, {@code notice}, {@code warning}, {@code paused}, {@code closed}, {@code gone}, or {@code forward} and the character, if any, that
 *       joins a visitor's query to the destination;
 *   <li>the destination;
 *   <li>when it turns to gone, in epoch seconds with three decimals, if it does;
 *   <li>the destination escaped for a page, if that differs;
 *   <li>the notice's end date.
 * </ol>
 */
final class Rule {
    /** Matches an {@code Accept-Language} header that names Chinese before any English. */
    static final String PREFERS_CHINESE = "^(?:[^ez]|e[^n]|z[^h])*zh";

    /** Times are compared digit by digit, so they need the ten digits that seconds have until the year 2286. */
    private static final long LAST_MILLI = 9_999_999_999_999L;

    private Rule() {}

    static String of(Answer link) {
        String escaped = HtmlEscapers.htmlEscaper().escape(link.url());
        String until = link.until() > LAST_MILLI
                ? ""
                : BigDecimal.valueOf(link.until(), 3).toPlainString();
        return String.join(
                "\t", kind(link), link.url(), until, escaped.equals(link.url()) ? "" : escaped, link.endDate());
    }

    static boolean mayBeCachedPastExpiry(Answer link, ArchivedSite site) {
        return link.ends()
                && link.outcome() == Answer.Outcome.REDIRECT
                && !site.cacheControl().equals(Plan.NO_STORE);
    }

    private static String kind(Answer link) {
        return switch (link.outcome()) {
            case REDIRECT -> link.behaviour().forwardQuery() ? "forward" + joiner(link.url()) : "go";
            default -> link.outcome().page().fileName();
        };
    }

    private static String joiner(String url) {
        String head = url.split("#", 2)[0];
        String joined = QueryForwarding.append(head, "q");
        return joined.substring(head.length(), joined.length() - 1);
    }
}
