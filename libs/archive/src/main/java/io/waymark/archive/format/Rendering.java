package io.waymark.archive.format;

import io.waymark.archive.answer.Answer;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.table.Source;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SortedSet;

/**
 * All that a target writes its files from.
 *
 * @param domains every domain that has links or is set up for them
 * @param answers in key order
 * @param asOf when the table was read
 */
public record Rendering(
        Path folder,
        ArchivedSite site,
        ArchivedPages pages,
        TargetOptions options,
        SortedSet<String> domains,
        long links,
        Source<Answer> answers,
        Instant asOf,
        Differences differences) {

    Path file(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return file;
    }

    /** The domains that a certificate can be had for. */
    List<String> namedDomains() {
        return domains.stream()
                .filter(domain -> domain.contains(".") && !DomainName.isAddress(domain))
                .toList();
    }

    void requireConsentToPermanence() {
        if (!options.allowPermanent()) {
            throw new InvalidInputException(
                    "allowPermanent",
                    "The format " + options.format().spelling()
                            + " would send permanent redirects with no time limit. A browser keeps those for good, so no takedown"
                            + " would reach it. Pass --allow-permanent (allowPermanent in the API) to accept that.");
        }
    }
}
