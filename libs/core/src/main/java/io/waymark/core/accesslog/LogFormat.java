package io.waymark.core.accesslog;

import com.google.common.base.Enums;
import io.waymark.core.input.InvalidInputException;
import java.util.Locale;

/** The access logs that can be read. */
public enum LogFormat {
    JSON,
    NGINX,
    CADDY,
    CLOUDFRONT,
    S3,
    CLOUDFLARE;

    public static LogFormat parse(String name) {
        return Enums.getIfPresent(LogFormat.class, name.toUpperCase(Locale.ROOT))
                .toJavaUtil()
                .orElseThrow(() -> new InvalidInputException(
                        "format",
                        "'" + name + "' is not a log format. Use json, nginx, caddy, cloudfront, s3 or cloudflare."));
    }

    /** A reader for one file. It skips blank lines and a byte-order mark. */
    public LineReader reader() {
        LineReader reader = switch (this) {
            case JSON -> JsonLines::plain;
            case NGINX -> CombinedLines::read;
            case CADDY -> JsonLines::caddy;
            case CLOUDFLARE -> JsonLines::logpush;
            case CLOUDFRONT -> new CloudFrontLines();
            case S3 -> S3Lines::read;
        };
        return line -> {
            String text = line.replace("\uFEFF", "").strip();
            return text.isEmpty() ? null : reader.read(text);
        };
    }
}
