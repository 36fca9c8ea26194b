package io.waymark.analytics.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import io.waymark.core.accesslog.LoggedRequest;
import io.waymark.core.net.IpAddresses;
import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Gives each request of a file the id that it would get in any other file that has it: the server's own id, or else
 * what the line says and how many lines before it said the same. The full address is left out, since a hash hides none.
 */
final class LineIds {
    /** Equal lines have equal times, so they are close together. */
    private static final int REMEMBERED_LINES = 50_000;

    private final Map<UUID, Integer> seen = new LinkedHashMap<>();

    UUID next(LoggedRequest request) {
        if (!request.id().isEmpty()) {
            return hash(request.at(), request.id());
        }
        InetAddress address = IpAddresses.parse(request.address());
        String network = address == null ? "" : IpAddresses.format(IpAddresses.truncated(address));
        UUID content = hash(
                request.at(),
                request.method(),
                request.host(),
                String.valueOf(request.code()),
                network,
                request.userAgent());
        int occurrence = seen.merge(content, 1, Integer::sum);
        if (seen.size() > REMEMBERED_LINES) {
            seen.remove(seen.keySet().iterator().next());
        }
        return hash(content, occurrence);
    }

    private static UUID hash(Object... parts) {
        return UUID.nameUUIDFromBytes(Joiner.on('\n').join(parts).getBytes(UTF_8));
    }
}
