package io.waymark.cli.links;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import io.waymark.cli.remote.Expiry;
import io.waymark.contract.link.LinkPatchBuilder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The fields that making and editing a link share. */
final class LinkOptions {
    @Option(names = "--title", description = "What the link is called in lists.")
    private @Nullable String title;

    @Option(
            names = "--tag",
            paramLabel = "TAG",
            description = "Repeat it for several. They replace any earlier ones; '' leaves none.")
    private @Nullable List<String> tags;

    @Option(
            names = "--expires",
            paramLabel = "WHEN",
            description = {Expiry.HELP, "`never` removes an expiry."})
    private @Nullable String expires;

    @Option(names = "--forward-query", negatable = true, description = "Append a visitor's query to the destination.")
    private @Nullable Boolean forwardQuery;

    @Option(
            names = "--on-query-clash",
            paramLabel = "both|visitor|link",
            description = "Whose value wins where a forwarded name is in the destination too.")
    private @Nullable String onQueryClash;

    @Option(
            names = "--track-conversions",
            negatable = true,
            description = "Give the destination a wm_click, for `waymark convert` or the API.")
    private @Nullable Boolean trackConversions;

    @Mixin
    private RoutingOptions routing;

    /** Only the fields that were given. */
    LinkPatchBuilder given() {
        return routing.addTo(LinkPatchBuilder.builder())
                .title(Strings.emptyToNull(title))
                .tags(
                        tags == null
                                ? null
                                : tags.stream().filter(tag -> !tag.isEmpty()).toList())
                .expiresAt(
                        expires == null || expires.equals("never")
                                ? null
                                : Expiry.resolve("--expires", expires, Instant.now()))
                .forwardQuery(forwardQuery)
                .trackConversions(trackConversions)
                .onQueryClash(onQueryClash);
    }

    /** The fields that were asked to be removed. */
    Set<String> cleared() {
        Map<String, Boolean> fields = new HashMap<>(routing.whetherCleared());
        fields.putAll(Map.of("title", "".equals(title), "expiresAt", "never".equals(expires)));
        return Maps.filterValues(fields, asked -> asked).keySet();
    }
}
