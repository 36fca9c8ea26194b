package io.waymark.archive.answer;

import static java.util.Objects.requireNonNull;

import com.google.common.html.HtmlEscapers;
import io.waymark.pages.Language;
import io.waymark.pages.Page;
import io.waymark.pages.Pages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pages as the installation rendered them, with marks where a link's own values go. */
public final class ArchivedPages {
    public static final String DESTINATION = "{{destination}}";
    public static final String END_DATE = "{{endDate}}";
    public static final List<Page> KEPT = List.of(
            Page.HOME, Page.WARNING, Page.GONE, Page.NOT_FOUND, Page.PREVIEW, Page.NOTICE, Page.PAUSED, Page.CLOSED);

    private static final Set<Page> NEWER_THAN_THE_FORMAT = Set.of(Page.PAUSED, Page.CLOSED);

    private final Map<String, String> byFile = new HashMap<>();

    private ArchivedPages() {}

    public static ArchivedPages of(Pages pages) {
        ArchivedPages rendered = new ArchivedPages();
        for (Page page : KEPT) {
            Map<String, String> marks = switch (page) {
                case PREVIEW -> Map.of("destination", DESTINATION);
                case NOTICE -> Map.of("destination", DESTINATION, "endDate", END_DATE);
                default -> Map.of();
            };
            for (Language language : Language.values()) {
                rendered.byFile.put(file(page, language), pages.render(page, language, marks));
            }
        }
        return rendered;
    }

    public static ArchivedPages read(Path archive) throws IOException {
        ArchivedPages read = of(new Pages(null));
        for (Page page : KEPT) {
            for (Language language : Language.values()) {
                Path file = archive.resolve(file(page, language));
                if (Files.exists(file) || !NEWER_THAN_THE_FORMAT.contains(page)) {
                    read.byFile.put(file(page, language), Files.readString(file));
                }
            }
        }
        return read;
    }

    public void write(Path archive) throws IOException {
        Files.createDirectories(archive.resolve("pages"));
        for (Map.Entry<String, String> page : byFile.entrySet()) {
            Files.writeString(archive.resolve(page.getKey()), page.getValue());
        }
    }

    public String html(Page page, Language language) {
        return requireNonNull(byFile.get(file(page, language)));
    }

    /** In English, for a host that can't choose by the visitor's language. */
    public String filled(Page page, String destination, String endDate) {
        return html(page, Language.ENGLISH)
                .replace(END_DATE, endDate)
                .replace(DESTINATION, HtmlEscapers.htmlEscaper().escape(destination));
    }

    private static String file(Page page, Language language) {
        return "pages/" + page.fileName() + "." + language.tag() + ".html";
    }
}
