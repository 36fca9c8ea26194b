package io.waymark.console.adapter.shlink;

import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.form.Form;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.stats.ClicksApi;
import io.waymark.contract.stats.ClicksApi.ListedClick;
import io.waymark.core.agent.Kind;
import io.waymark.core.input.BadParameterException;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Numbers the click listing, newest first. It has no count and no offset, so each page reads the whole range. */
@Singleton
final class VisitPages {
    private static final int MOST_READ = 25_000;
    private static final String UNKNOWN = "unknown";

    private final KeyedApi api;
    private final KeyedCall call;
    private final Site site;

    VisitPages(KeyedApi api, KeyedCall call, Site site) {
        this.api = api;
        this.call = call;
        this.site = site;
    }

    static ProblemException deletionRefused() {
        return ShlinkErrors.refusal(
                403,
                "forbidden-visits-deletion",
                "Visits can't be deleted",
                "Waymark counts each click once and keeps that count. An operator can erase a person's data.");
    }

    Response page(Map<String, String> filters, Predicate<ListedClick> wanted) {
        Form query = call.query();
        Paging paging = Paging.of(query, -1);
        Map<String, String> asked = new HashMap<>(filters);
        asked.put("limit", "1000");
        ShlinkBodies.time(query, "startDate").ifPresent(start -> asked.put("from", start.toString()));
        ShlinkBodies.time(query, "endDate")
                .ifPresent(end -> asked.put("to", end.plusSeconds(1).toString()));
        boolean peopleOnly = query.text("excludeBots").equals("true");
        Deque<ListedClick> newest = new ArrayDeque<>();
        long total = 0;
        long read = 0;
        ClicksApi.ClickPage page;
        do {
            page = api.of(ClicksApi.class).list(asked);
            read += Math.max(100, page.clicks().size());
            if (read > MOST_READ) {
                throw new BadParameterException("startDate", "This range has more than 25,000 visits. Shorten it.");
            }
            for (ListedClick click : page.clicks()) {
                if (wanted.test(click) && (!peopleOnly || isPerson(click))) {
                    total++;
                    newest.addFirst(click);
                    if (newest.size() > paging.skipped() + paging.size()) {
                        newest.removeLast();
                    }
                }
            }
            asked.put("cursor", page.nextCursor());
        } while (page.more());
        return ShlinkBodies.of(new ShlinkApi.Visits(paging.around(
                paging.cut(List.copyOf(newest)).stream().map(this::visitOf).toList(), total)));
    }

    private static boolean isPerson(ListedClick click) {
        return click.kind().equals(Kind.PERSON.spelling());
    }

    private ShlinkApi.Visit visitOf(ListedClick click) {
        String country = known(click.country());
        return new ShlinkApi.Visit(
                click.referrer().contains(".") ? "https://" + click.referrer() : "",
                ShlinkBodies.time(click.at()),
                isPerson(click) ? softwareOf(click) : click.kind(),
                new ShlinkApi.Location(
                        country,
                        new Locale("", country).getDisplayCountry(Locale.ENGLISH),
                        "",
                        known(click.city()),
                        ""),
                !isPerson(click),
                site.shortUrl(click.domain(), click.code()));
    }

    /** The listing has no User-Agent header. These are the words by which clients tell a browser and a system. */
    private static String softwareOf(ListedClick click) {
        String system = Map.of("Mac OS X", "Macintosh", "iOS", "iPhone", "Chrome OS", "CrOS", "Ubuntu", "Linux")
                .getOrDefault(click.os(), click.os());
        return click.browser().replace("Edge", "Edg/0") + " (" + system + " " + click.device() + ")";
    }

    private static String known(String value) {
        return value.equals(UNKNOWN) ? "" : value;
    }
}
