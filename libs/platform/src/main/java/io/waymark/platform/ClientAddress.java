package io.waymark.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.util.AsciiString;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.net.ForwardedFor;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Who sent a request. Quarkus's own forwarding stays off: it believes the leftmost entry, which the visitor writes. */
@Singleton
public final class ClientAddress {
    public static final CharSequence FORWARDED_FOR = AsciiString.cached("x-forwarded-for");

    /** Marks a call that this process makes to itself, whose peer is no trusted proxy. */
    private static final String OWN_CALL = "Waymark-Process";

    private final String processSecret = UUID.randomUUID().toString();
    private final IpRanges trusted;

    ClientAddress(SiteSettings settings) {
        trusted = IpRanges.parse(
                "WAYMARK_TRUSTED_PROXIES", settings.trustedProxies().orElse(List.of()));
    }

    public InetAddress of(HttpServerRequest request) {
        String mark = request.getHeader(OWN_CALL);
        return mark != null && MessageDigest.isEqual(mark.getBytes(UTF_8), processSecret.getBytes(UTF_8))
                ? requireNonNull(IpAddresses.parse(request.getHeader(FORWARDED_FOR)))
                : behind(peer(request), request);
    }

    /** The headers of a call that is made for someone at this address. */
    public Map<String, String> onBehalfOf(String address) {
        return Map.of("X-Forwarded-For", address, OWN_CALL, processSecret);
    }

    /** The same for a call that sets {@code X-Forwarded-For} itself. */
    public Map<String, String> onBehalfOfNamed() {
        return Map.of(OWN_CALL, processSecret);
    }

    /** The visitor, for a caller that already knows the connection's other end. */
    public InetAddress behind(InetAddress peer, HttpServerRequest request) {
        List<String> lines = request.headers().getAll(FORWARDED_FOR);
        return ForwardedFor.visitor(peer, lines.size() == 1 ? lines.get(0) : String.join(",", lines), trusted);
    }

    public boolean trusts(InetAddress peer) {
        return trusted.contains(peer);
    }

    public static InetAddress peer(HttpServerRequest request) {
        return requireNonNull(IpAddresses.parse(request.remoteAddress().hostAddress()));
    }
}
