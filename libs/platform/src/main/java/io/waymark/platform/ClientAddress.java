package io.waymark.platform;

import static java.util.Objects.requireNonNull;

import io.netty.util.AsciiString;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.net.ForwardedFor;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;

/** Who sent a request. Quarkus's own forwarding stays off: it believes the leftmost entry, which the visitor writes. */
@Singleton
public final class ClientAddress {
    public static final CharSequence FORWARDED_FOR = AsciiString.cached("x-forwarded-for");

    private final IpRanges trusted;

    ClientAddress(SiteSettings settings) {
        trusted = IpRanges.parse(
                "WAYMARK_TRUSTED_PROXIES", settings.trustedProxies().orElse(List.of()));
    }

    public InetAddress of(HttpServerRequest request) {
        return behind(peer(request), request);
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
