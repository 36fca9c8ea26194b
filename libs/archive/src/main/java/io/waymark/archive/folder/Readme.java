package io.waymark.archive.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import io.waymark.archive.format.Differences;
import io.waymark.archive.format.TargetOptions;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The letter to whoever inherits an archive. */
final class Readme {
    private Readme() {}

    static String of(Instant asOf, long links, Set<String> domains, TargetOptions options, Differences differences)
            throws IOException {
        List<String> lines = new ArrayList<>(differences.notes());
        differences.counts().forEach(count -> lines.add(count.effect() + " Links: " + count.links() + "."));
        Map<String, Object> values = Map.of(
                options.format().spelling(),
                true,
                "asOf",
                asOf.truncatedTo(ChronoUnit.SECONDS),
                "links",
                links,
                "domains",
                String.join(", ", domains),
                "listen",
                options.listen(),
                "accessLog",
                options.accessLog(),
                "certbotDir",
                options.certbotDir(),
                "differs",
                !lines.isEmpty(),
                "differences",
                lines);
        String template = Resources.toString(Resources.getResource(Readme.class, "README.md"), UTF_8);
        return Mustache.compiler().escapeHTML(false).compile(template).execute(values);
    }
}
