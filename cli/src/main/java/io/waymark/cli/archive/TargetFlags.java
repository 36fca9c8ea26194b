package io.waymark.cli.archive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How an archive is to be served. */
final class TargetFlags {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "nginx (the default), caddy, s3, cloudflare, cloudflare-pages, netlify, beacon or table.")
    private @Nullable String format;

    @Option(
            names = "--listen",
            paramLabel = "[ADDRESS:]PORT",
            description = "Where nginx or Caddy serves HTTP (default: 80).")
    private @Nullable String listen;

    @Option(names = "--tls-listen", paramLabel = "[ADDRESS:]PORT", description = "Where it serves HTTPS too.")
    private @Nullable String tlsListen;

    @Option(
            names = "--access-log",
            paramLabel = "FILE",
            description = "Where it logs visits (default: DIR/logs/access.log).")
    private @Nullable Path accessLog;

    @Option(
            names = "--certbot-dir",
            paramLabel = "DIR",
            description = "Where nginx finds certificates (default: /etc/letsencrypt).")
    private @Nullable Path certbotDir;

    @Option(
            names = "--acme-directory",
            paramLabel = "URL",
            description = "The certificate authority that Caddy asks (default: Let's Encrypt).")
    private @Nullable URI acmeDirectory;

    @Option(
            names = "--max-rules",
            paramLabel = "N",
            description = "How many rules your Cloudflare or Netlify plan takes.")
    private @Nullable Integer maxRules;

    @Option(names = "--allow-permanent", description = "Accept redirects that browsers keep with no time limit.")
    private boolean allowPermanent;

    @Option(names = "--allow-dropped", description = "Accept that links which the format can't hold stop working.")
    private boolean allowDropped;

    /** An archive that is written over itself keeps what these flags leave unsaid, unless they name another format. */
    TargetOptions options(Path out, @Nullable TargetOptions earlier) {
        Format usual = earlier == null ? Format.NGINX : earlier.format();
        Format chosen = format == null ? usual : Format.parse(format);
        boolean again = earlier != null && earlier.format() == chosen;
        TargetOptions base = again ? requireNonNull(earlier) : TargetOptions.standard(chosen, false, false);
        String log = again ? base.accessLog() : absolute(ownLog(out));
        return new TargetOptions(
                chosen,
                requireNonNullElse(listen, base.listen()),
                tlsListen == null ? base.tlsListen() : tlsListen,
                accessLog == null ? log : absolute(accessLog),
                certbotDir == null ? base.certbotDir() : absolute(certbotDir),
                acmeDirectory == null ? base.acmeDirectory() : acmeDirectory,
                maxRules == null ? base.maxRules() : maxRules,
                allowPermanent || base.allowPermanent(),
                allowDropped || base.allowDropped());
    }

    static Path ownLog(Path out) {
        return out.toAbsolutePath().normalize().resolve("logs/access.log");
    }

    private static String absolute(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }
}
