package io.waymark.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Renders the pages. An operator's folder may replace any of them with a Mustache template named
 * {@code <page>.<language>.html} or {@code <page>.html}. Values are always escaped.
 */
public final class Pages {
    private static final Pattern STYLE = Pattern.compile("(?is)<style[^>]*>(.*?)</style>");

    private final Map<Page, Map<Language, Template>> templates = new EnumMap<>(Page.class);
    private final Map<Language, Map<String, String>> messages = new EnumMap<>(Language.class);
    private final Set<String> styleHashes = new TreeSet<>();

    /** Reads every template now, so that a bad one stops start-up and not a visit. */
    public Pages(@Nullable Path replacements) {
        if (replacements != null && !Files.isDirectory(replacements)) {
            throw new InvalidInputException(
                    "WAYMARK_PAGES_DIR", "WAYMARK_PAGES_DIR: " + replacements + " is not a folder.");
        }
        try {
            for (Language language : Language.values()) {
                Properties texts = new Properties();
                texts.load(new StringReader(resource("messages." + language.tag() + ".properties")));
                messages.put(language, Maps.fromProperties(texts));
                for (Page page : Page.values()) {
                    templates
                            .computeIfAbsent(page, unused -> new EnumMap<>(Language.class))
                            .put(language, compile(source(replacements, page, language)));
                }
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException("A page's template can't be read as UTF-8.", unreadable);
        }
    }

    /** The folder's own {@code robots.txt}, if it has one. */
    public static String robotsTxt(@Nullable Path replacements) throws IOException {
        Path own = replacements == null ? null : replacements.resolve("robots.txt");
        // Crawlers may follow links, which is how a preview gets its picture and a destination its rank.
        return own != null && Files.exists(own) ? Files.readString(own) : "User-agent: *\nDisallow: /*+$\n";
    }

    public String render(Page page, Language language) {
        return render(page, language, Map.of());
    }

    public String render(Page page, Language language, Map<String, ?> values) {
        Map<String, Object> context = new HashMap<>(values);
        context.put("language", language.tag());
        context.put(page.fileName(), true);
        String prefix = page.fileName() + ".";
        requireNonNull(messages.get(language)).forEach((key, text) -> {
            if (key.startsWith(prefix)) {
                context.put(key.substring(prefix.length()), text);
            }
        });
        return requireNonNull(requireNonNull(templates.get(page)).get(language)).execute(context);
    }

    /** Allows the pages' own inline styles and images, a form that posts to {@code formOrigin}, and nothing else. */
    public String contentSecurityPolicy(@Nullable String formOrigin) {
        return policyForFormsThatRedirect() + "; form-action " + requireNonNullElse(formOrigin, "'none'");
    }

    /** Browsers apply {@code form-action} to the redirect that follows a form, and naming its host would give it away. */
    public String policyForFormsThatRedirect() {
        return "default-src 'none'; style-src " + (styleHashes.isEmpty() ? "'none'" : String.join(" ", styleHashes))
                + "; img-src data:; base-uri 'none'; frame-ancestors 'none'";
    }

    private static String source(@Nullable Path replacements, Page page, Language language) throws IOException {
        if (replacements != null) {
            for (String suffix : List.of("." + language.tag() + ".html", ".html")) {
                Path file = replacements.resolve(page.fileName() + suffix);
                if (Files.exists(file)) {
                    return Files.readString(file);
                }
            }
        }
        return resource("page.html");
    }

    private Template compile(String source) {
        // A browser hashes a style after it has made every line end a line feed.
        String text = source.replace("\r\n", "\n");
        STYLE.matcher(text)
                .results()
                .map(style -> Hashing.sha256().hashString(style.group(1), UTF_8).asBytes())
                .forEach(
                        hash -> styleHashes.add("'sha256-" + Base64.getEncoder().encodeToString(hash) + "'"));
        return Mustache.compiler().defaultValue("").compile(text);
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(Pages.class, name), UTF_8);
    }
}
