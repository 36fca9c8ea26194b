package io.waymark.create.erasure;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.InvalidInputException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The links that an erasure is about, as a query with one parameter.
 *
 * @param kind the request's field that named them
 */
record Match(String kind, String query, String value) {
    private static final int SHORTEST_TEXT = 4;
    private static final String SELECT =
            "SELECT domain, code, workspace, created_at, disabled_by = 'moderator' AND link.url IS NOT NULL AS taken_down FROM link ";

    private static final String IN_BEHAVIOUR = """
            behaviour ~* $1 AND concat_ws(chr(10), jsonb_path_query_array(behaviour::jsonb, '$.rules[*].url'),
                jsonb_path_query_array(behaviour::jsonb, '$.split[*].url'), behaviour::jsonb ->> 'fallbackUrl') ~* $1""";

    static Match externalId(String id) {
        return new Match("externalId", SELECT + "WHERE external_id = $1", id);
    }

    static Match account(String id) {
        return new Match("account", SELECT + "WHERE workspace = 'user:' || $1", id);
    }

    static Match text(String text) {
        if (text.getBytes(UTF_8).length < SHORTEST_TEXT) {
            throw new InvalidInputException("text", "Give " + SHORTEST_TEXT + " characters or more.");
        }
        return new Match(
                "text",
                SELECT + "WHERE url ~* $1 OR " + IN_BEHAVIOUR + " UNION " + SELECT
                        + "JOIN link_history AS past USING (domain, folded, code) WHERE past.url ~* $1 OR past.other_urls ~* $1",
                patternOf(text));
    }

    /** A URL may hold any sign as it is, percent-encoded, or encoded twice within another URL. */
    static String patternOf(String text) {
        return text.codePoints().mapToObj(Match::spellings).collect(Collectors.joining());
    }

    private static String spellings(int symbol) {
        String plain = Character.toString(symbol);
        if (symbol < 128 && Character.isLetterOrDigit(symbol)) {
            return plain;
        }
        String encoded = Stream.of(plain, plain.toLowerCase(Locale.ROOT), plain.toUpperCase(Locale.ROOT))
                .distinct()
                .map(form -> HexFormat.of().withPrefix("%(?:25)?").formatHex(form.getBytes(UTF_8)))
                .collect(Collectors.joining("|"));
        return "(?:" + (symbol < 128 ? "\\" : "") + plain + "|" + encoded + (symbol == ' ' ? "|\\+|%2b" : "") + ")";
    }
}
