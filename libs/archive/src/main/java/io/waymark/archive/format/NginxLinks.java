package io.waymark.archive.format;

import com.google.common.base.Ascii;
import com.google.common.base.Utf8;
import io.waymark.archive.answer.Answer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Fills nginx's map of links, so that every usual spelling is one hash lookup.
 *
 * <p>A map's keys ignore ASCII case, so case twins share a key. Its value has a line for each: the spelling that the
 * path must have, empty if any will do, then a tab and the {@link Rule}.
 */
final class NginxLinks {
    /** Every unknown link is tried against each pattern, so there can't be many. */
    private static final int MOST_PATTERNS = 2_000;

    private final Rendering rendering;
    private final NginxMap map;
    private final Map<String, String> twins = new LinkedHashMap<>();
    private String folded = "";
    private int patterns;

    NginxLinks(Rendering rendering, NginxMap map) {
        this.rendering = rendering;
        this.map = map;
    }

    void write() throws IOException {
        rendering.answers().forEach(this::add);
        flush();
    }

    private void add(Answer link) throws IOException {
        if (!folded.equals(link.code().folded())) {
            flush();
            folded = link.code().folded();
        }
        rendering
                .differences()
                .addIf(Rule.mayBeCachedPastExpiry(link, rendering.site()), link, Difference.CACHED_PAST_EXPIRY);
        String prefix = link.domain() + "/";
        String spelling = link.code().spelling();
        String rule = "\t" + Rule.of(link);
        String variants = Spellings.emojiVariants(link).orElse(null);
        if (variants != null) {
            addPattern(link, "~^" + variants + "\\z", rule);
        }
        if (link.caseSensitive()) {
            twins.merge(
                    prefix + Ascii.toLowerCase(spelling), spelling + rule, (earlier, line) -> earlier + "\n" + line);
            return;
        }
        Spellings.usual(link.code()).forEach(usual -> twins.put(prefix + usual, rule));
        if (Spellings.hasNonAsciiCase(spelling)) {
            addOtherMixesOfCase(link, rule);
        }
    }

    private void addOtherMixesOfCase(Answer link, String rule) throws IOException {
        String pattern = patterns == MOST_PATTERNS
                ? ""
                : "~*^" + Spellings.literal(link.domain() + "/") + Spellings.anyCase(link.code()) + "\\z";
        addPattern(link, pattern, rule);
    }

    private void addPattern(Answer link, String pattern, String rule) throws IOException {
        if (patterns == MOST_PATTERNS || Utf8.encodedLength(NginxMap.quote(pattern)) > NginxMap.LONGEST_PART) {
            rendering.differences().add(link, Difference.FEW_SPELLINGS);
        } else {
            map.put(pattern, rule);
            patterns++;
        }
    }

    private void flush() throws IOException {
        for (Map.Entry<String, String> key : twins.entrySet()) {
            map.put(key.getKey(), key.getValue());
        }
        twins.clear();
    }
}
