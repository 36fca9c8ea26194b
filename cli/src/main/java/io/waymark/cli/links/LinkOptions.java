package io.waymark.cli.links;

import com.google.common.base.Strings;
import io.waymark.cli.remote.Expiry;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

    /** Only the fields that were given. */
    Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (title != null) {
            fields.put("title", Strings.emptyToNull(title));
        }
        if (tags != null) {
            fields.put("tags", tags.stream().filter(tag -> !tag.isEmpty()).toList());
        }
        if (expires != null) {
            fields.put("expiresAt", expires.equals("never") ? null : Expiry.resolve(expires, Instant.now()));
        }
        if (forwardQuery != null) {
            fields.put("forwardQuery", forwardQuery);
        }
        return fields;
    }
}
