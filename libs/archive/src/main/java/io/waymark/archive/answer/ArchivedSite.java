package io.waymark.archive.answer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an archive keeps of the installation, beside its links and pages.
 *
 * @param defaultDomain the domain of a request to a bare IP address
 * @param cacheControl of a redirect
 * @param contentSecurityPolicy of a page
 * @param codeLength the length of the codes that were being generated
 */
public record ArchivedSite(
        String defaultDomain,
        List<Domain> domains,
        int redirectStatus,
        int goneStatus,
        String cacheControl,
        String contentSecurityPolicy,
        String robotsTxt,
        int codeLength) {

    /** The Cache-Control of {@code robots.txt} and the icon. */
    public static final String FOR_A_DAY = "public, max-age=86400";

    /** {@code workspace} is null for a domain that all may use. */
    public record Domain(
            String name,
            @Nullable String workspace,
            @Nullable String homeUrl,
            @Nullable String notFoundUrl) {}

    public boolean redirectsPermanently() {
        return redirectStatus == 301 || redirectStatus == 308;
    }
}
