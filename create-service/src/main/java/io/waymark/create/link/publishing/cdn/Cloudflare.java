package io.waymark.create.link.publishing.cdn;

import io.vertx.core.json.DecodeException;
import io.vertx.core.json.JsonObject;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.outbound.OutboundHttp;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Cloudflare's purge by URL. */
final class Cloudflare implements PurgeTarget {
    private final String api;
    private final String token;
    private final Map<String, String> zones = new HashMap<>();

    Cloudflare(String api, String token, List<String> zoneSettings, String defaultDomain) {
        if (zoneSettings.isEmpty()) {
            throw new InvalidInputException(
                    "WAYMARK_CDN_CLOUDFLARE_ZONES",
                    "WAYMARK_CDN_CLOUDFLARE_ZONES must name the zone of each domain to purge.");
        }
        this.api = api;
        this.token = token;
        for (String setting : zoneSettings) {
            int mark = setting.indexOf('=');
            zones.put(
                    mark < 0 ? defaultDomain : DomainName.normalize(setting.substring(0, mark)),
                    setting.substring(mark + 1).strip());
        }
    }

    @Override
    public String name() {
        return "cloudflare";
    }

    @Override
    public int urlsPerCall() {
        return 100;
    }

    @Override
    public Set<String> zones() {
        return Set.copyOf(zones.values());
    }

    @Override
    public @Nullable String zoneOf(String domain) {
        return zones.get(domain);
    }

    @Override
    public Request.Builder request(String id, String zone, List<String> urls, Instant now) {
        return new Request.Builder()
                .url(api + "/zones/" + zone + "/purge_cache")
                .header("Authorization", "Bearer " + token)
                .post(OutboundHttp.body(JsonObject.of("files", urls).toBuffer().getBytes()));
    }

    @Override
    public boolean accepted(PurgeReply reply) {
        try {
            return reply.status() == 200 && Boolean.TRUE.equals(new JsonObject(reply.body()).getValue("success"));
        } catch (DecodeException notJson) {
            return false;
        }
    }
}
