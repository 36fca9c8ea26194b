package io.waymark.archive.format;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Policy;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** What an archive is written for. */
public enum Format {
    NGINX,
    CADDY,
    S3,
    CLOUDFLARE,
    CLOUDFLARE_PAGES,
    NETLIFY,
    BEACON,
    /** No server's files: enough for a restore, or to make any other format from. */
    TABLE;

    @JsonValue
    public String spelling() {
        return Policy.spelling(this);
    }

    @JsonCreator
    public static Format parse(String text) {
        return Arrays.stream(values())
                .filter(format -> format.spelling().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "format",
                        "'" + text + "' is not a format. Use one of: "
                                + Arrays.stream(values()).map(Format::spelling).collect(Collectors.joining(", "))
                                + "."));
    }

    /** Whether statuses and headers are the live service's. A bare table is compared with that service itself. */
    public boolean answersExactly() {
        return isWebServer() || this == TABLE;
    }

    public boolean isWebServer() {
        return this == NGINX || this == CADDY;
    }

    public void write(Rendering rendering) throws IOException {
        switch (this) {
            case NGINX -> new NginxTarget(rendering).write();
            case CADDY -> new CaddyTarget(rendering).write();
            case S3 -> new S3Target(rendering).write();
            case CLOUDFLARE -> new BulkRedirectsTarget(rendering).write();
            case CLOUDFLARE_PAGES, NETLIFY -> new RedirectsFileTarget(rendering).write();
            case BEACON -> new BeaconTarget(rendering).write();
            case TABLE -> {}
        }
    }
}
