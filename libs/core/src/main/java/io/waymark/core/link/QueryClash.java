package io.waymark.core.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import io.waymark.core.input.Input;
import io.waymark.core.url.QueryForwarding;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Whose value a destination gets where its query and a visitor's have the same name. */
public enum QueryClash {
    BOTH,
    VISITOR,
    LINK;

    /** Null is {@link #BOTH}. */
    @JsonCreator
    public static QueryClash parse(@Nullable String spelling) {
        return valueOf(Input.field("onQueryClash", spelling)
                .choice("both", "visitor", "link")
                .toUpperCase(Locale.ROOT));
    }

    @JsonValue
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The destination with the visitor's query, which is as {@link QueryForwarding#append} takes it. */
    public String forward(String url, @Nullable String rawQuery) {
        if (this == BOTH || rawQuery == null) {
            return QueryForwarding.append(url, rawQuery);
        }
        int end = url.contains("#") ? url.indexOf('#') : url.length();
        int start = url.lastIndexOf('?', end) < 0 ? end : url.indexOf('?') + 1;
        String own = url.substring(start, end);
        return this == LINK
                ? QueryForwarding.append(url, without(rawQuery, own))
                : QueryForwarding.append(
                        url.substring(0, start) + without(own, rawQuery) + url.substring(end), rawQuery);
    }

    private static String without(String query, String winner) {
        Set<String> taken =
                Splitter.on('&').splitToStream(winner).map(QueryClash::nameOf).collect(Collectors.toSet());
        return Splitter.on('&')
                .splitToStream(query)
                .filter(pair -> !taken.contains(nameOf(pair)))
                .collect(Collectors.joining("&"));
    }

    /** As the destination's server will read it, so that no other spelling of a name gets past. */
    private static String nameOf(String pair) {
        String name = pair.split("=", 2)[0];
        try {
            return URLDecoder.decode(name, ISO_8859_1);
        } catch (IllegalArgumentException strayPercentSign) {
            return name;
        }
    }
}
