package io.waymark.core.click;

/**
 * One answered request, as the redirect service saw it. Text that is absent is empty. The visitor chose the user agent
 * and the referrer: they are cut to length but otherwise unchecked.
 *
 * @param code the link's stored spelling
 * @param address the visitor's full IP address
 * @param referrerHost the host of the {@code Referer} header, in lower case
 * @param cdnCountry the country header of a trusted CDN
 * @param signals any of the constants here
 * @param route the rule or side that took it; empty for the link's own destination
 */
public record Click(
        long atMillis,
        String domain,
        String code,
        String workspace,
        String campaign,
        String address,
        String userAgent,
        String referrerHost,
        String cdnCountry,
        int signals,
        String route) {
    public static final int HEAD = 1;

    /** A {@code Sec-Purpose}, {@code Purpose}, {@code X-Purpose} or {@code X-Moz} header announced a prefetch or preview. */
    public static final int PREFETCH = 2;

    /** The source was scanning the code space at the time. */
    public static final int SCANNING = 4;

    public static final int NO_ACCEPT_LANGUAGE = 8;

    public Click(
            long atMillis,
            String domain,
            String code,
            String workspace,
            String campaign,
            String address,
            String userAgent,
            String referrerHost,
            String cdnCountry,
            int signals) {
        this(atMillis, domain, code, workspace, campaign, address, userAgent, referrerHost, cdnCountry, signals, "");
    }

    public Click at(long millis) {
        return new Click(
                millis,
                domain,
                code,
                workspace,
                campaign,
                address,
                userAgent,
                referrerHost,
                cdnCountry,
                signals,
                route);
    }

    Click by(String taken) {
        return new Click(
                atMillis,
                domain,
                code,
                workspace,
                campaign,
                address,
                userAgent,
                referrerHost,
                cdnCountry,
                signals,
                taken);
    }

    public boolean has(int signal) {
        return (signals & signal) != 0;
    }
}
