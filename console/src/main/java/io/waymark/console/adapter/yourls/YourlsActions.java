package io.waymark.console.adapter.yourls;

import static io.waymark.console.adapter.yourls.YourlsAnswer.object;
import static io.waymark.console.adapter.yourls.YourlsAnswer.success;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import io.waymark.console.adapter.KeyedApi;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.link.LinkSearch;
import io.waymark.console.link.LinkSearch.Counted;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Input;
import jakarta.inject.Singleton;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** YOURLS's six actions. */
@Singleton
final class YourlsActions {
    /** The release whose answers these follow. */
    private static final String VERSION = "1.10.0";

    private static final String NOT_SIMPLE = "Need either XML or JSON format for stats";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss").withZone(ZoneOffset.UTC);

    private final KeyedApi api;
    private final KeyedCall call;

    YourlsActions(KeyedApi api, KeyedCall call) {
        this.api = api;
        this.call = call;
    }

    YourlsAnswer run(UnaryOperator<String> parameter) {
        return switch (parameter.apply("action")) {
            case "shorturl" -> shorten(parameter);
            case "expand" -> expand(find(parameter.apply("shorturl")));
            case "url-stats" ->
                success(
                        NOT_SIMPLE,
                        object().set(
                                        "link",
                                        describe(everything()
                                                .counted(List.of(find(parameter.apply("shorturl"))))
                                                .get(0))));
            case "stats" -> stats(parameter);
            case "db-stats" -> success(NOT_SIMPLE, object().set("db-stats", totals()));
            case "version" -> version(parameter);
            default ->
                throw ProblemType.BAD_PARAMETER
                        .with("Unknown or missing \"action\" parameter")
                        .exception();
        };
    }

    private YourlsAnswer shorten(UnaryOperator<String> parameter) {
        LinkView link = api.of(LinksApi.class)
                .create(NewLinkBuilder.builder()
                        .url(parameter.apply("url"))
                        .code(Strings.emptyToNull(parameter.apply("keyword")))
                        .title(parameter.apply("title"))
                        .domain(call.defaultDomain())
                        .build());
        String title = Strings.nullToEmpty(link.title());
        ObjectNode answer = object().put("status", "success")
                .put("code", "")
                .put("message", link.url() + " added to database")
                .put("errorCode", "");
        answer.putObject("url")
                .put("keyword", link.code())
                .put("url", link.url())
                .put("title", title)
                .put("date", TIME.format(link.createdAt()))
                .put("ip", "");
        return success(link.shortUrl(), answer.put("title", title).put("shorturl", link.shortUrl()));
    }

    private static YourlsAnswer expand(LinkView link) {
        String url = requireNonNull(link.url());
        return success(
                url,
                object().put("keyword", link.code())
                        .put("shorturl", link.shortUrl())
                        .put("longurl", url)
                        .put("title", Strings.nullToEmpty(link.title())));
    }

    /** By a keyword, or a whole short link. */
    private LinkView find(String given) {
        ShortUrl name =
                given.contains("://") ? ShortUrl.parse("shorturl", given) : new ShortUrl(call.defaultDomain(), given);
        LinkView link = api.of(LinksApi.class).get(name.domain(), name.code());
        ProblemType.NOT_FOUND.throwIf(link.url() == null, "This link has ended.");
        return link;
    }

    private YourlsAnswer stats(UnaryOperator<String> parameter) {
        int limit = (int) Input.parameter("limit", parameter.apply("limit")).number(0, 1_000, 0);
        long start = Input.parameter("start", parameter.apply("start")).number(0, 100_000, 0);
        ObjectNode answer = object();
        if (limit > 0) {
            ObjectNode links = answer.putObject("links");
            chosen(parameter.apply("filter"), start, limit)
                    .forEach(link -> links.set("link_" + (links.size() + 1), describe(link)));
        }
        return success(NOT_SIMPLE, answer.set("stats", totals()));
    }

    private List<Counted> chosen(String filter, long start, int limit) {
        LinkSearch search = everything();
        if (filter.equals("last")) {
            return search.counted(search.slice(false, start, limit));
        }
        List<Counted> all = new ArrayList<>(search.counted(search.all()
                .orElseThrow(() ->
                        new BadParameterException("filter", "Past 5,000 links, only filter=last is supported."))));
        if (filter.startsWith("rand")) {
            Collections.shuffle(all);
        } else {
            all.sort(Comparator.comparingLong(link -> filter.equals("bottom") ? link.clicks() : -link.clicks()));
        }
        return all.stream().skip(start).limit(limit).toList();
    }

    private static ObjectNode describe(Counted counted) {
        LinkView link = counted.link();
        return object().put("shorturl", link.shortUrl())
                .put("url", Strings.nullToEmpty(link.url()))
                .put("title", Strings.nullToEmpty(link.title()))
                .put("timestamp", TIME.format(link.createdAt()))
                .put("ip", "")
                .put("clicks", counted.clicks());
    }

    private ObjectNode totals() {
        return object().put("total_links", everything().count())
                .put(
                        "total_clicks",
                        api.of(StatsApi.class).workspace(LinkSearch.ALL_TIME).clicks());
    }

    private YourlsAnswer version(UnaryOperator<String> parameter) {
        // Clients call this to try a key.
        api.of(AccessApi.class).me();
        ObjectNode answer = object().put("version", VERSION);
        return new YourlsAnswer(
                200, VERSION, parameter.apply("db").equals("1") ? answer.put("db_version", "507") : answer);
    }

    private LinkSearch everything() {
        return api.search("", List.of(), null);
    }
}
