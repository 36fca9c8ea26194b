package io.waymark.archive.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Language;
import io.waymark.pages.Page;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One file, with the links and the pages in it: nginx's workers need to read nothing from the archive's folder. */
final class NginxTarget {
    private static final Map<String, String> PAGE_VARIABLES =
            Map.of(ArchivedPages.DESTINATION, "waymark_shown", ArchivedPages.END_DATE, "waymark_date");

    private final Rendering rendering;

    NginxTarget(Rendering rendering) {
        this.rendering = rendering;
    }

    void write() throws IOException {
        String template = Resources.toString(Resources.getResource(NginxTarget.class, "waymark.conf"), UTF_8);
        try (Writer out = Files.newBufferedWriter(rendering.file("waymark.conf"))) {
            Mustache.compiler().escapeHTML(false).compile(template).execute(values(), out);
            writeDestinations(out, "waymark_home_url", ArchivedSite.Domain::homeUrl);
            writeDestinations(out, "waymark_not_found_url", ArchivedSite.Domain::notFoundUrl);
            try (NginxMap map = new NginxMap(out, "$uri", "waymark_robots", rendering.folder())) {
                map.put("default", rendering.site().robotsTxt());
            }
            for (Page page : ArchivedPages.KEPT) {
                String variable = "waymark_" + page.name().toLowerCase(Locale.ROOT);
                try (NginxMap map = new NginxMap(out, "$waymark_language", variable, rendering.folder())) {
                    map.put("default", rendering.pages().html(page, Language.ENGLISH), PAGE_VARIABLES);
                    map.put("zh", rendering.pages().html(page, Language.TRADITIONAL_CHINESE), PAGE_VARIABLES);
                }
            }
            try (NginxMap map =
                    new NginxMap(out, "$waymark_domain$waymark_path", "waymark_rules", rendering.folder())) {
                new NginxLinks(rendering, map).write();
            }
        }
    }

    private Map<String, Object> values() {
        ArchivedSite site = rendering.site();
        TargetOptions options = rendering.options();
        return ImmutableMap.<String, Object>builder()
                // Above 10,000, nginx tries only sizes near this one, which the large buckets let succeed at once.
                .put("hashSize", Math.max(2048, rendering.links()))
                .put(
                        "domains",
                        rendering.domains().stream().map(NginxMap::quote).toList())
                .put("defaultDomain", NginxMap.quote(site.defaultDomain()))
                .put("prefersChinese", NginxMap.quote("~*" + Rule.PREFERS_CHINESE))
                .put("beforePreviewMark", capturing(Spellings.BEFORE_PREVIEW_MARK))
                .put("beforePunctuation", capturing(Spellings.BEFORE_PUNCTUATION))
                .put(
                        "laterDigit",
                        IntStream.rangeClosed(1, 9)
                                .mapToObj(digit -> digit + "[0-9.]* \\k<waymark_same>[0-" + (digit - 1) + "]")
                                .collect(Collectors.joining("|")))
                .put("servers", servers())
                .put("accessLog", NginxMap.quote(options.accessLog()))
                .put("webroot", NginxMap.quote(options.certbotDir() + "/webroot"))
                .put("forADay", NginxMap.quote(ArchivedSite.FOR_A_DAY))
                .put("redirectStatus", site.redirectStatus())
                .put("goneStatus", site.goneStatus())
                .put("cacheControl", NginxMap.quote(site.cacheControl()))
                .put("noStore", NginxMap.quote(Plan.NO_STORE))
                .put("contentSecurityPolicy", NginxMap.quote(site.contentSecurityPolicy()))
                .buildOrThrow();
    }

    /** Each domain has its own certificate, so that one which lapses can't stop the renewal of the others. */
    private List<Map<String, Object>> servers() {
        TargetOptions options = rendering.options();
        List<Map<String, Object>> servers = new ArrayList<>();
        servers.add(Map.of("listen", options.listen(), "names", patterns(rendering.domains()), "tls", false));
        if (options.tlsListen() != null) {
            for (String domain : rendering.namedDomains()) {
                String live = options.certbotDir() + "/live/" + domain;
                servers.add(Map.of(
                        "listen",
                        options.tlsListen() + " ssl",
                        "names",
                        patterns(List.of(domain)),
                        "tls",
                        true,
                        "certificate",
                        NginxMap.quote(live + "/fullchain.pem"),
                        "key",
                        NginxMap.quote(live + "/privkey.pem")));
            }
        }
        return servers;
    }

    /** Patterns, since a long plain name needs a setting that the including file may already have. */
    private static List<String> patterns(Collection<String> domains) {
        return domains.stream()
                .map(domain -> NginxMap.quote("~^" + Spellings.literal(domain) + "$"))
                .toList();
    }

    private static String capturing(String pattern) {
        return NginxMap.quote("~^(?<waymark_bare>" + pattern.substring(1));
    }

    private void writeDestinations(
            Writer out, String variable, Function<ArchivedSite.Domain, @Nullable String> destination)
            throws IOException {
        try (NginxMap map = new NginxMap(out, "$waymark_domain/", variable, rendering.folder())) {
            for (ArchivedSite.Domain domain : rendering.site().domains()) {
                String url = destination.apply(domain);
                if (url != null) {
                    map.put(domain.name() + "/", url);
                }
            }
        }
    }
}
