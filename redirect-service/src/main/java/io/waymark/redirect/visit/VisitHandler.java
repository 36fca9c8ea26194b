package io.waymark.redirect.visit;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkKey;
import io.waymark.core.url.PathSegment;
import io.waymark.redirect.lookup.DatabaseClock;
import io.waymark.redirect.lookup.Found;
import io.waymark.redirect.lookup.Lookup;
import io.waymark.redirect.scanner.Scanners;
import io.waymark.redirect.scanner.WellKnownPaths;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** Takes a request from its path to its link, on one event loop. {@link Responder} answers for the link. */
final class VisitHandler {
    private final Lookup lookup;
    private final DatabaseClock clock;
    private final Domains domains;
    private final Visitors visitors;
    private final Scanners scanners;
    private final Responder responder;

    VisitHandler(
            Lookup lookup,
            DatabaseClock clock,
            Domains domains,
            Visitors visitors,
            Scanners scanners,
            Responder responder) {
        this.lookup = lookup;
        this.clock = clock;
        this.domains = domains;
        this.visitors = visitors;
        this.scanners = scanners;
        this.responder = responder;
    }

    void handle(HttpServerRequest request) {
        long began = System.nanoTime();
        if (!request.method().equals(HttpMethod.GET) && !request.method().equals(HttpMethod.HEAD)) {
            if (request.method().equals(HttpMethod.OPTIONS)
                    && request.headers().contains(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD)) {
                responder.preflight(request, began);
            } else {
                responder.malformed(request, 405, began);
            }
            return;
        }
        String domain = RequestTarget.domain(request, domains);
        String name = domain == null ? null : PathSegment.decode(RequestTarget.pathWithoutSlash(request));
        if (domain == null || name == null) {
            responder.malformed(request, 400, began);
            return;
        }
        Visit visit = new Visit(request, domain, began);
        switch (name) {
            case "" -> responder.home(visit, clock.now());
            case "robots.txt" -> responder.robots(visit);
            case "favicon.ico" -> responder.icon(visit);
            default -> {
                RequestedCode wanted = RequestedCode.of(name);
                if (wanted == null) {
                    responder.notFound(visit, clock.now());
                } else {
                    seek(visit, wanted);
                }
            }
        }
    }

    private void seek(Visit visit, RequestedCode wanted) {
        long now = clock.now();
        LinkKey key = new LinkKey(visit.domain(), ShortCode.fold(wanted.spelling()));
        Found inMemory = lookup.inMemory(key, wanted.spelling(), now);
        if (inMemory != null) {
            responder.link(visit, inMemory, wanted.preview(), now);
            return;
        }
        InetAddress scanner = visitors.scanning(visit.request(), now);
        InetAddress rationed = scanner == null || lookup.isKnown(key, wanted.spelling()) ? null : scanner;
        if (rationed != null && !scanners.beginLookup(rationed, now)) {
            refused(visit, wanted.otherwise());
            return;
        }
        lookup.find(key, wanted.spelling()).onComplete(result -> {
            if (rationed != null) {
                scanners.endLookup(rationed);
            }
            if (result.failed()) {
                responder.unavailable(visit);
            } else if (result.result().isEmpty()) {
                missed(visit, wanted, clock.now());
            } else {
                responder.link(visit, result.result().get(), wanted.preview(), clock.now());
            }
        });
    }

    /** The path's next spelling may be of a link that is known, which needs no ration. */
    private void refused(Visit visit, @Nullable RequestedCode next) {
        if (next == null) {
            responder.limited(visit);
        } else {
            seek(visit, next);
        }
    }

    private void missed(Visit visit, RequestedCode wanted, long now) {
        RequestedCode next = wanted.otherwise();
        if (next != null) {
            seek(visit, next);
            return;
        }
        InetAddress address = WellKnownPaths.contains(wanted.spelling()) ? null : visitors.limitable(visit.request());
        if (address != null && scanners.missed(address, visit.domain(), wanted.spelling(), now)) {
            responder.limited(visit);
        } else {
            responder.notFound(visit, now);
        }
    }
}
