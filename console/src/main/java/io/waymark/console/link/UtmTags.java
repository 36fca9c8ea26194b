package io.waymark.console.link;

import io.waymark.console.form.Form;
import io.waymark.core.url.PathSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds campaign parameters to a destination, and leaves the rest of it exactly as typed. */
final class UtmTags {
    private static final String[] NAMES = {"utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"};

    private UtmTags() {}

    /** A parameter that the form sets replaces the one in the URL. */
    static String add(String url, Form form) {
        Map<String, String> tags = form.filled(NAMES);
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
        tags.forEach((name, value) -> parameters.add(name + "=" + PathSegment.encode(value)));
        return aroundQuery[0] + "?" + String.join("&", parameters)
                + (aroundFragment.length > 1 ? "#" + aroundFragment[1] : "");
    }
}
