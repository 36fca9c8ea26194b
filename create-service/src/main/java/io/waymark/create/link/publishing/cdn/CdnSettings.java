package io.waymark.create.link.publishing.cdn;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Where to purge changed links. A purge makes a change quicker; the revocation deadline holds without it. */
@ConfigMapping(prefix = "waymark.cdn")
interface CdnSettings {
    /** A Cloudflare API token with the Cache Purge permission. Setting it turns on purging there. */
    Optional<String> cloudflareToken();

    /** Each short domain's zone, as {@code go.example=ZONE_ID}. An id alone is the default domain's. */
    Optional<List<String>> cloudflareZones();

    /** The base of Cloudflare's API. */
    @WithDefault("https://api.cloudflare.com/client/v4")
    String cloudflareUrl();

    /** Receives the URLs to purge from any other CDN. */
    Optional<URI> webhookUrl();

    /** Signs those calls as Standard Webhooks does: {@code whsec_}, then 24 to 64 bytes in base64. */
    Optional<String> webhookSecret();
}
