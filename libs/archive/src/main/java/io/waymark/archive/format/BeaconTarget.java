package io.waymark.archive.format;

import com.google.common.base.CharMatcher;
import io.waymark.archive.answer.Answer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.time.temporal.ChronoUnit;

/** BEACON link dumps, one for each domain, which is how web archives take a shortener's table. */
final class BeaconTarget {
    private final Rendering rendering;

    BeaconTarget(Rendering rendering) {
        this.rendering = rendering;
    }

    void write() throws IOException {
        rendering
                .differences()
                .note(
                        "A dump is a record, not a server, and it publishes every destination in it. A | in one is written as %7C.");
        DomainFiles.write(rendering.answers(), this::begin, this::line);
    }

    private Writer begin(String domain) throws IOException {
        return Files.newBufferedWriter(rendering.file("beacon/" + domain + ".txt"))
                .append("#FORMAT: BEACON\n#PREFIX: https://" + domain + "/\n#TIMESTAMP: "
                        + rendering.asOf().truncatedTo(ChronoUnit.SECONDS) + "\n\n");
    }

    private String line(Answer link) {
        if (!link.leadsOn()) {
            rendering.differences().add(link, Difference.NO_PAGE);
            return "";
        }
        rendering.differences().addThoseOfAPlainList(link, false);
        // A reader percent-encodes the code as it appends it to the prefix. After one bar, only http and https read as
        // a target.
        String code = CharMatcher.anyOf("|#").matchesAnyOf(link.code().spelling())
                ? link.path().substring(1)
                : link.code().spelling();
        return code + (link.leadsToTheWeb() ? "|" : "||") + link.url().replace("|", "%7C") + "\n";
    }
}
