package io.waymark.redirect.visit;

import com.google.common.base.Strings;
import com.google.common.util.concurrent.RateLimiter;
import io.netty.util.AsciiString;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.click.Click;
import io.waymark.core.click.QrMark;
import io.waymark.core.click.Referrer;
import io.waymark.core.link.Resolution;
import io.waymark.core.link.ServedLink;
import io.waymark.core.net.IpAddresses;
import io.waymark.platform.ClientAddress;
import io.waymark.platform.location.LocationSettings;
import io.waymark.redirect.scanner.Scanners;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads from a request who sent it, and what analytics will want to know. Judging that is left to analytics. */
@Singleton
final class Visitors {
    private static final Logger LOG = Logger.getLogger(Visitors.class);
    private static final List<String> PROXY_HEADERS = List.of("x-forwarded-for", "forwarded", "x-real-ip");
    private static final CharSequence[] PURPOSE_HEADERS = {
        AsciiString.cached("sec-purpose"),
        AsciiString.cached("purpose"),
        AsciiString.cached("x-purpose"),
        AsciiString.cached("x-moz")
    };
    private static final Pattern NOT_SEEN_YET = Pattern.compile("(?i)pre(fetch|view|render)");

    private final ClientAddress clients;
    private final Scanners scanners;
    private final Places places;
    private final @Nullable String countryHeader;
    private final RateLimiter proxyWarnings = RateLimiter.create(1.0 / 600);

    Visitors(ClientAddress clients, Scanners scanners, LocationSettings settings, Places places) {
        this.places = places;
        this.clients = clients;
        this.scanners = scanners;
        this.countryHeader = settings.countryHeader().orElse(null);
    }

    /** The address to hold misses against. Null behind a proxy that we weren't told of: limiting it would limit everyone. */
    @Nullable
    InetAddress limitable(HttpServerRequest request) {
        InetAddress peer = ClientAddress.peer(request);
        if (clients.trusts(peer)) {
            return clients.behind(peer, request);
        }
        if (!IpAddresses.isPrivate(peer) || PROXY_HEADERS.stream().noneMatch(request.headers()::contains)) {
            return peer;
        }
        if (proxyWarnings.tryAcquire()) {
            LOG.warnf(
                    "Requests come through a proxy in %s that is not in WAYMARK_TRUSTED_PROXIES. Until it is, scans"
                            + " are not limited and all visitors count as one.",
                    IpAddresses.format(IpAddresses.truncated(peer)));
        }
        return null;
    }

    /** The visitor's address, if it is scanning. */
    @Nullable
    InetAddress scanning(HttpServerRequest request, long now) {
        InetAddress address = scanners.anyScanning(now) ? limitable(request) : null;
        return address != null && scanners.isScanning(address, now) ? address : null;
    }

    InetAddress address(HttpServerRequest request) {
        return clients.of(request);
    }

    Places places() {
        return places;
    }

    String cdnCountry(HttpServerRequest request) {
        return countryHeader != null && clients.trusts(ClientAddress.peer(request))
                ? cut(request.getHeader(countryHeader), 2)
                : "";
    }

    /** Whether the request says that no person is looking at its answer yet. */
    boolean isUnseen(HttpServerRequest request, long now) {
        return (signals(request, now) & (Click.HEAD | Click.PREFETCH)) != 0;
    }

    Click click(Visit visit, ServedLink link, RequestVisitor visitor, String route, long now) {
        HttpServerRequest request = visit.request();
        MultiMap headers = request.headers();
        String address = headers.contains(ClientAddress.FORWARDED_FOR)
                ? IpAddresses.format(visitor.address())
                : request.remoteAddress().hostAddress();
        return new Click(
                now,
                visit.domain(),
                link.code(),
                link.workspace(),
                Strings.nullToEmpty(link.campaign()),
                address,
                visitor.userAgent(),
                QrMark.isIn(request.query()) ? QrMark.REFERRER : Referrer.host(headers.get(HttpHeaders.REFERER)),
                visitor.cdnCountry(),
                signals(request, now),
                route.equals(Resolution.DEFAULT_ROUTE) ? "" : route);
    }

    private int signals(HttpServerRequest request, long now) {
        int signals = request.method().equals(HttpMethod.HEAD) ? Click.HEAD : 0;
        signals |= request.headers().contains(HttpHeaders.ACCEPT_LANGUAGE) ? 0 : Click.NO_ACCEPT_LANGUAGE;
        signals |= scanning(request, now) == null ? 0 : Click.SCANNING;
        for (CharSequence name : PURPOSE_HEADERS) {
            String purpose = request.headers().get(name);
            signals |= purpose != null && NOT_SEEN_YET.matcher(purpose).find() ? Click.PREFETCH : 0;
        }
        return signals;
    }

    private static String cut(@Nullable String text, int length) {
        return text == null ? "" : text.substring(0, Math.min(text.length(), length));
    }
}
