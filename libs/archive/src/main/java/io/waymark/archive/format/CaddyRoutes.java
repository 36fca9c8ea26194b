package io.waymark.archive.format;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Language;
import io.waymark.pages.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The routes that turn a {@link Rule} into an answer.
 *
 * <p>Caddy expands {@code {placeholders}} in its configuration, but not in what a placeholder yields. So a destination
 * only ever moves through maps and variables, and never through a regular-expression matcher, which expands twice.
 */
final class CaddyRoutes {
    private static final String NONE = "none";

    private final Rendering rendering;

    CaddyRoutes(Rendering rendering) {
        this.rendering = rendering;
    }

    /** One entry of a map. Its output is text, with nothing in it to expand. */
    static Map<String, Object> exact(String input, String output) {
        return ImmutableMap.of("input", input, "outputs", List.of(inert(output)));
    }

    /** The same for a pattern, whose output Caddy searches for groups and not for placeholders. */
    static Map<String, Object> matching(String pattern, String output) {
        return ImmutableMap.of("input_regexp", pattern, "outputs", List.of(output.replace("$", "$$")));
    }

    /** {@code links} is written as the array of the map from a domain and a path to a rule. */
    List<Object> around(Object links) {
        ArchivedSite site = rendering.site();
        return List.of(
                always(set("open", "{"), set("close", "}"), set("backslash", "\\")),
                always(maps(links).toArray()),
                when(
                        Map.of("not", List.of(Map.of("method", List.of("GET", "HEAD")))),
                        respond(405, Map.of("Allow", "GET, HEAD"), "")),
                always(set("domain", "{waymark.domain}"), set("path", "{http.request.uri.path}")),
                when(
                        is("path", "/robots.txt"),
                        respond(
                                200,
                                Map.of(
                                        "Content-Type",
                                        "text/plain; charset=utf-8",
                                        "Cache-Control",
                                        ArchivedSite.FOR_A_DAY),
                                inert(site.robotsTxt()))),
                when(is("path", "/favicon.ico"), respond(204, Map.of("Cache-Control", ArchivedSite.FOR_A_DAY), "")),
                when(is("path", "/"), set("home", "{waymark.home_url}")),
                when(is("home", NONE), page(200, Page.HOME)),
                when(is("path", "/"), respond(302, Map.of("Location", "{http.vars.home}"), "")),
                always(set("rule", "{waymark.rule}"), set("previewed", "no")),
                when(is("rule", NONE), set("path", "{waymark.before_punctuation}"), set("rule", "{waymark.rule}")),
                when(
                        is("rule", NONE),
                        set("path", "{waymark.before_plus}"),
                        set("rule", "{waymark.rule}"),
                        set("previewed", "yes")),
                when(is("rule", NONE), set("fallback", "{waymark.not_found_url}")),
                when(is("fallback", NONE), page(404, Page.NOT_FOUND)),
                when(is("rule", NONE), respond(302, Map.of("Location", "{http.vars.fallback}"), "")),
                always(
                        set("kind", "{waymark.kind}"),
                        set("until", "{waymark.until}"),
                        set("now", "{time.now.unix_ms}")),
                when(
                        Map.of(
                                "expression",
                                "string({http.vars.until}) != '' && string({http.vars.now}) >= string({http.vars.until})"),
                        set("kind", "gone")),
                when(is("kind", "gone"), page(site.goneStatus(), Page.GONE)),
                when(is("kind", "warning"), page(403, Page.WARNING)),
                when(is("kind", "paused"), page(403, Page.PAUSED)),
                when(is("kind", "closed"), page(200, Page.CLOSED)),
                when(is("kind", "notice"), page(200, Page.NOTICE)),
                when(is("previewed", "yes"), page(200, Page.PREVIEW)),
                always(respond(
                        site.redirectStatus(),
                        Map.of("Location", "{waymark.location}", "Cache-Control", site.cacheControl()),
                        "")));
    }

    private List<Object> maps(Object links) {
        List<Object> domains = new ArrayList<>();
        rendering
                .domains()
                .forEach(domain -> domains.add(matching("(?i)^" + Spellings.literal(domain) + "\\.?$", domain)));
        domains.add(matching("^[0-9.]+$|:", rendering.site().defaultDomain()));
        String rule = "{http.vars.rule}";
        List<Object> maps = Lists.newArrayList(
                map("{http.request.host}", "domain", domains, "unknown."),
                map("{http.vars.domain}", "home_url", destinations(ArchivedSite.Domain::homeUrl), NONE),
                map("{http.vars.domain}", "not_found_url", destinations(ArchivedSite.Domain::notFoundUrl), NONE),
                map(
                        "{http.request.header.Accept-Language}",
                        "language",
                        List.of(matching("(?i)" + Rule.PREFERS_CHINESE, "zh")),
                        "en"),
                part("{http.request.uri.path}", "before_plus", Spellings.BEFORE_PREVIEW_MARK, "${1}", ""),
                part("{http.request.uri.path}", "before_punctuation", Spellings.BEFORE_PUNCTUATION, "${1}", ""),
                part(rule, "kind", "([^\t]*)", "${1}", ""),
                part(rule, "url", "[^\t]*\t([^\t]*)", "${1}", ""),
                part(rule, "until", "(?:[^\t]*\t){2}([0-9]+)\\.([0-9]+)", "${1}${2}", ""),
                part(rule, "shown", "(?:[^\t]*\t){3}([^\t]+)", "${1}", "{waymark.url}"),
                part(rule, "date", "(?:[^\t]*\t){4}(.*)", "${1}", ""),
                part(
                        "{http.vars.kind}\t{waymark.url}\t{http.request.uri.query}",
                        "location",
                        "forward([?&]?)\t([^#\t]*)([^\t]*)\t(.+)",
                        "${2}${1}${4}${3}",
                        "{waymark.url}"));
        for (Page page : ArchivedPages.KEPT) {
            Object chinese =
                    ImmutableMap.of("input", "zh", "outputs", List.of(html(page, Language.TRADITIONAL_CHINESE)));
            maps.add(map(
                    "{waymark.language}", "page." + page.fileName(), List.of(chinese), html(page, Language.ENGLISH)));
        }
        maps.add(map("{http.vars.domain}{http.vars.path}", "rule", links, NONE));
        return maps;
    }

    private List<Map<String, Object>> destinations(Function<ArchivedSite.Domain, @Nullable String> destination) {
        return rendering.site().domains().stream()
                .map(domain -> exact(domain.name(), requireNonNullElse(destination.apply(domain), NONE)))
                .toList();
    }

    private String html(Page page, Language language) {
        return inert(rendering.pages().html(page, language))
                .replace(inert(ArchivedPages.DESTINATION), "{waymark.shown}")
                .replace(inert(ArchivedPages.END_DATE), "{waymark.date}");
    }

    private static String inert(String text) {
        StringBuilder inert = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            switch (text.charAt(i)) {
                case '{' -> inert.append("{http.vars.open}");
                case '}' -> inert.append("{http.vars.close}");
                case '\\' -> inert.append("{http.vars.backslash}");
                default -> inert.append(text.charAt(i));
            }
        }
        return inert.toString();
    }

    private static Object part(String source, String name, String pattern, String groups, String otherwise) {
        return map(
                source,
                name,
                List.of(ImmutableMap.of("input_regexp", "^" + pattern, "outputs", List.of(groups))),
                otherwise);
    }

    private static Object map(String source, String name, Object mappings, String otherwise) {
        return ImmutableMap.of(
                "handler",
                "map",
                "source",
                source,
                "destinations",
                List.of("{waymark." + name + "}"),
                "defaults",
                List.of(otherwise),
                "mappings",
                mappings);
    }

    private Object page(int status, Page page) {
        Map<String, String> headers = Map.of(
                "Content-Type",
                "text/html; charset=utf-8",
                "X-Content-Type-Options",
                "nosniff",
                "Referrer-Policy",
                "no-referrer",
                "Content-Security-Policy",
                rendering.site().contentSecurityPolicy());
        return respond(status, headers, "{waymark.page." + page.fileName() + "}");
    }

    private static Object respond(int status, Map<String, String> headers, String body) {
        Map<String, List<String>> all = new TreeMap<>(Map.of("Cache-Control", List.of(Plan.NO_STORE)));
        headers.forEach((name, value) -> all.put(name, List.of(value)));
        return ImmutableMap.of("handler", "static_response", "status_code", status, "headers", all, "body", body);
    }

    private static Object set(String variable, String value) {
        return ImmutableMap.of("handler", "vars", variable, value);
    }

    private static Object is(String variable, String value) {
        return Map.of("vars", Map.of(variable, List.of(value)));
    }

    private static Object when(Object matcher, Object... handlers) {
        return ImmutableMap.of("match", List.of(matcher), "handle", handlers);
    }

    private static Object always(Object... handlers) {
        return Map.of("handle", handlers);
    }
}
