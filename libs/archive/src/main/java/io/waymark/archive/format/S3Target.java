package io.waymark.archive.format;

import com.google.common.collect.ImmutableMap;
import io.waymark.archive.answer.Answer;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.pages.Page;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Map;

/** A list of objects, not files: codes that differ only in case would overwrite each other on many disks. */
final class S3Target {
    /** A redirect shares 2 KB with the object's other system metadata. */
    private static final int LONGEST_URL = 1_800;

    private static final String ERROR_KEY = "pages/not-found.html";

    /** For when a link has the usual key as its code. No code can be below .well-known. */
    private static final String SPARE_ERROR_KEY = ".well-known/not-found.html";

    private final Rendering rendering;
    private final Differences differences;
    private String errorKey = ERROR_KEY;

    S3Target(Rendering rendering) {
        this.rendering = rendering;
        this.differences = rendering.differences();
    }

    void write() throws IOException {
        rendering.requireConsentToPermanence();
        differences.note(
                "Every redirect is a 301 with no Cache-Control, which browsers keep for good. The website endpoint has no HTTPS.");
        differences.noteThoseOfAPlainList();
        try (OutputStream out = Files.newOutputStream(rendering.file(WebsiteObject.FILE))) {
            ArchiveJson.writeLines(rendering.answers().map(this::objectOf), out);
        }
        Files.writeString(
                rendering.file(WebsiteObject.CONFIGURATION_FILE),
                ArchiveJson.MAPPER.writeValueAsString(ImmutableMap.of(
                        "IndexDocument",
                        Map.of("Suffix", WebsiteObject.INDEX_KEY),
                        "ErrorDocument",
                        Map.of("Key", errorKey))));
    }

    private WebsiteObject objectOf(Answer link) {
        if (link.code().spelling().equals(ERROR_KEY)) {
            errorKey = SPARE_ERROR_KEY;
        }
        Page page = switch (link.outcome()) {
            case REDIRECT -> link.leadsToTheWeb() && link.url().length() <= LONGEST_URL ? null : Page.PREVIEW;
            default -> link.outcome().page();
        };
        if (link.leadsOn()) {
            differences.addThoseOfAPlainList(link, false);
            differences.addIf(page == Page.PREVIEW, link, Difference.PAGE_FOR_REDIRECT);
        } else {
            differences.add(link, Difference.PAGE_WITH_200);
        }
        return new WebsiteObject(link.domain(), link.code().spelling(), link.url(), page, link.endDate());
    }
}
