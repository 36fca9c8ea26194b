package io.waymark.create.link.publishing.cdn;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Something that can take URLs out of a CDN's cache. */
interface PurgeTarget {
    String name();

    int urlsPerCall();

    /** Every zone that {@link #zoneOf} can give. */
    Set<String> zones();

    /** URLs can share a call if they are of one zone. Null for a domain that is not behind this CDN. */
    @Nullable
    String zoneOf(String domain);

    /** One attempt. The id is the same for each retry. */
    Request.Builder request(String id, String zone, List<String> urls, Instant now);

    boolean accepted(PurgeReply reply);
}
