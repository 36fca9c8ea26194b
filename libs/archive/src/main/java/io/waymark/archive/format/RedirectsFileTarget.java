package io.waymark.archive.format;

import static java.util.Objects.requireNonNullElse;

import io.waymark.archive.answer.Answer;
import io.waymark.pages.Page;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Map;

/** A folder with a {@code _redirects} file for each domain, as Netlify or Cloudflare Pages reads it. */
final class RedirectsFileTarget {
    private static final int NETLIFY_RULES = 10_000;
    private static final int PAGES_RULES = 2_000;
    private static final int PAGES_LONGEST_LINE = 1_000;

    private final Rendering rendering;
    private final Differences differences;
    private final boolean netlify;
    private final int status;
    private int rulesLeft;

    RedirectsFileTarget(Rendering rendering) {
        this.rendering = rendering;
        this.differences = rendering.differences();
        this.netlify = rendering.options().format() == Format.NETLIFY;
        int withoutMethodKept = rendering.site().redirectsPermanently() ? 301 : 302;
        this.status = netlify ? withoutMethodKept : rendering.site().redirectStatus();
    }

    void write() throws IOException {
        if (rendering.site().redirectsPermanently()) {
            rendering.requireConsentToPermanence();
        }
        if (status != rendering.site().redirectStatus()) {
            differences.note("Redirects have status " + status + ", not "
                    + rendering.site().redirectStatus() + ".");
        }
        differences.note("The host decides Cache-Control. Pages are in English only.");
        differences.noteThoseOfAPlainList();
        DomainFiles.write(rendering.answers(), this::begin, this::line);
    }

    private Writer begin(String domain) throws IOException {
        rulesLeft = requireNonNullElse(rendering.options().maxRules(), netlify ? NETLIFY_RULES : PAGES_RULES);
        Map<String, Page> pages = Map.of(
                "index.html",
                Page.HOME,
                "404.html",
                Page.NOT_FOUND,
                "pages/warning.html",
                Page.WARNING,
                "pages/paused.html",
                Page.PAUSED,
                "pages/closed.html",
                Page.CLOSED,
                "pages/gone.html",
                Page.GONE);
        for (Map.Entry<String, Page> page : pages.entrySet()) {
            Files.writeString(
                    rendering.file("sites/" + domain + "/" + page.getKey()),
                    rendering.pages().filled(page.getValue(), "", ""));
        }
        return Files.newBufferedWriter(rendering.file("sites/" + domain + "/_redirects"));
    }

    /** The path is percent-encoded, so no {@code *} or {@code :name} in a code makes a pattern of it. */
    private String line(Answer link) {
        if (!link.leadsOn()) {
            return pageLine(link);
        }
        // On Netlify a file of the same name would win, but for the mark.
        String line = link.path() + " " + link.url() + " " + status + (netlify ? "!" : "");
        if (!link.leadsToTheWeb() || (!netlify && line.length() > PAGES_LONGEST_LINE)) {
            differences.add(link, Difference.DROPPED_UNSUPPORTED);
            return "";
        }
        if (rulesLeft == 0) {
            differences.add(link, Difference.DROPPED_OVER_LIMIT);
            return "";
        }
        rulesLeft--;
        differences.addThoseOfAPlainList(link, !link.url().contains("?"));
        differences.addIf(link.outcome() == Answer.Outcome.NOTICE, link, Difference.NO_NOTICE);
        return line + "\n";
    }

    private String pageLine(Answer link) {
        // A page must never take the place of a link that leads on, so pages are kept only where all links fit.
        if (!netlify
                || rendering.links() > requireNonNullElse(rendering.options().maxRules(), NETLIFY_RULES)) {
            differences.add(link, Difference.NO_PAGE);
            return "";
        }
        String page = link.outcome().page().fileName();
        return link.path() + " /pages/" + page + ".html " + link.status(rendering.site()) + "!\n";
    }
}
