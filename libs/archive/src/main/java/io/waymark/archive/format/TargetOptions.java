package io.waymark.archive.format;

import io.waymark.core.input.InvalidInputException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an archive is to be served. Its manifest remembers these, so that a rewrite needs none.
 *
 * @param listen a port, or an address and a port
 * @param tlsListen the same for HTTPS, or null for none
 * @param certbotDir where nginx finds certificates (in {@code live}) and challenges (in {@code webroot})
 * @param acmeDirectory the certificate authority that Caddy asks, or null for its default
 * @param maxRules how many rules the host takes, or null for its smallest plan's
 * @param allowPermanent accepts redirects that browsers keep with no time limit
 * @param allowDropped accepts that some links stop leading anywhere
 */
public record TargetOptions(
        Format format,
        String listen,
        @Nullable String tlsListen,
        String accessLog,
        String certbotDir,
        @Nullable URI acmeDirectory,
        @Nullable Integer maxRules,
        boolean allowPermanent,
        boolean allowDropped) {

    private static final String DEFAULT_LISTEN = "80";
    private static final String DEFAULT_CERTBOT_DIR = "/etc/letsencrypt";

    private static final Pattern LISTEN = Pattern.compile("(?:(?:[0-9.]+|\\[[0-9a-fA-F:]+]):)?([0-9]{1,5})");
    private static final Pattern PLAIN_PATH = Pattern.compile("/[^${}\\p{Cntrl}]*");

    public TargetOptions {
        int port = port("listen", listen);
        if (tlsListen != null && port("tlsListen", tlsListen) == port) {
            throw new InvalidInputException("tlsListen", "HTTP and HTTPS can't share port " + port + ".");
        }
        if (format.isWebServer()) {
            requirePlain("accessLog", accessLog);
            requirePlain("certbotDir", certbotDir);
        }
        if (maxRules != null && maxRules < 1) {
            throw new InvalidInputException("maxRules", "The number of rules must be 1 or more.");
        }
    }

    /** For a server whose folders are where Debian's packages put them. */
    public static TargetOptions standard(Format format, boolean allowPermanent, boolean allowDropped) {
        String log = "/var/log/" + (format == Format.CADDY ? "caddy" : "nginx") + "/waymark.log";
        return new TargetOptions(
                format, DEFAULT_LISTEN, null, log, DEFAULT_CERTBOT_DIR, null, null, allowPermanent, allowDropped);
    }

    static int port(String field, String listen) {
        Matcher written = LISTEN.matcher(listen);
        int port = written.matches() ? Integer.parseInt(written.group(1)) : 0;
        if (port < 1 || port > 65_535) {
            throw new InvalidInputException(
                    field,
                    "'" + listen + "' is not a port such as 8080, or an address and a port such as 127.0.0.1:8080.");
        }
        return port;
    }

    private static void requirePlain(String field, String path) {
        if (!PLAIN_PATH.matcher(path).matches()) {
            throw new InvalidInputException(
                    field,
                    "'" + path + "' must be an absolute path with no $, { or }, which a web server would expand.");
        }
    }
}
