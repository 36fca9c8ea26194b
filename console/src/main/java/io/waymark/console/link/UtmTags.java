package io.waymark.console.link;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import io.waymark.console.form.Form;
import io.waymark.core.url.PathSegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds campaign parameters to a destination, and leaves the rest of it exactly as typed. */
final class UtmTags {
    private static final String[] NAMES = {"utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"};

    private UtmTags() {}

    /** A parameter that the form sets replaces the one in the URL. */
    static String add(String url, Form form) {
        return set(url, form.filled(NAMES));
    }

    static Map<String, String> of(@Nullable String url) {
        String[] aroundQuery = Strings.nullToEmpty(url).split("#", 2)[0].split("\\?", 2);
        // A destination may hold a percent sign that starts no escape.
        return Form.parse(aroundQuery.length == 1 ? "" : aroundQuery[1].replaceAll("%(?!\\p{XDigit}{2})", "%25"))
                .filled(NAMES);
    }

    /** Only a field that was changed counts, so the destination itself can be edited too. An emptied one is removed. */
    static String edit(String url, @Nullable String before, Form form) {
        Map<String, String> shown = of(before);
        Map<String, String> changed = new LinkedHashMap<>();
        Stream.of(NAMES)
                .filter(name -> !form.all(name).isEmpty() && !form.text(name).equals(shown.getOrDefault(name, "")))
                .forEach(name -> changed.put(name, form.text(name)));
        return set(url, changed);
    }

    private static String set(String url, Map<String, String> tags) {
        if (tags.isEmpty()) {
            return url;
        }
        String[] aroundFragment = url.split("#", 2);
        String[] aroundQuery = aroundFragment[0].split("\\?", 2);
        List<String> parameters = new ArrayList<>();
        if (aroundQuery.length > 1) {
            Stream.of(aroundQuery[1].split("&"))
                    .filter(parameter ->
                            !parameter.isEmpty() && !tags.containsKey(parameter.split("=", 2)[0]))
                    .forEach(parameters::add);
        }
        Maps.filterValues(tags, value -> !value.isEmpty())
                .forEach((name, value) -> parameters.add(name + "=" + PathSegment.encode(value)));
        return aroundQuery[0]
                + (parameters.isEmpty() ? "" : "?")
                + String.join("&", parameters)
                + (aroundFragment.length > 1 ? "#" + aroundFragment[1] : "");
    }
}
