package io.waymark.archive.format;

import static java.util.Objects.requireNonNullElse;

import io.waymark.archive.answer.Answer;
import io.waymark.tabular.CsvWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;

/** Cloudflare's bulk redirects: one list for all domains, as CSV with no header. */
final class BulkRedirectsTarget {
    private static final int FREE_PLAN_RULES = 10_000;

    private final Rendering rendering;
    private final Differences differences;
    private int rulesLeft;

    BulkRedirectsTarget(Rendering rendering) {
        this.rendering = rendering;
        this.differences = rendering.differences();
        this.rulesLeft = requireNonNullElse(rendering.options().maxRules(), FREE_PLAN_RULES);
    }

    void write() throws IOException {
        if (rendering.site().redirectsPermanently()) {
            rendering.requireConsentToPermanence();
        }
        differences.note("Redirects have no Cache-Control. What is not in the list goes to the domain's origin.");
        differences.noteThoseOfAPlainList();
        try (Writer out = Files.newBufferedWriter(rendering.file("bulk-redirects.csv"))) {
            CsvWriter csv = new CsvWriter(out);
            rendering.answers().forEach(link -> add(link, csv));
        }
    }

    private void add(Answer link, CsvWriter csv) {
        if (!link.leadsOn()) {
            differences.add(link, Difference.NO_PAGE);
        } else if (!link.leadsToTheWeb()) {
            differences.add(link, Difference.DROPPED_UNSUPPORTED);
        } else if (rulesLeft == 0) {
            differences.add(link, Difference.DROPPED_OVER_LIMIT);
        } else {
            rulesLeft--;
            // Cloudflare can't both keep a visitor's query and have one in the target.
            boolean forwards = link.behaviour().forwardQuery() && !link.url().contains("?");
            differences.addThoseOfAPlainList(link, forwards);
            differences.addIf(link.outcome() == Answer.Outcome.NOTICE, link, Difference.NO_NOTICE);
            csv.row(
                    link.domain() + link.path(),
                    link.url(),
                    rendering.site().redirectStatus(),
                    forwards ? "TRUE" : "FALSE");
        }
    }
}
