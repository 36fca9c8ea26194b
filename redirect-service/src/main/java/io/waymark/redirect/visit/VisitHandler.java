package io.waymark.redirect.visit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkKey;
import io.waymark.core.url.PathForwarding;
import io.waymark.core.url.PathSegment;
import io.waymark.redirect.click.NotFoundPaths;
import io.waymark.redirect.lookup.BackgroundCaches;
import io.waymark.redirect.lookup.DatabaseClock;
import io.waymark.redirect.lookup.Found;
import io.waymark.redirect.lookup.Lookup;
import io.waymark.redirect.scanner.Scanners;
import io.waymark.redirect.scanner.WellKnownPaths;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a request from its path to its link, on one event loop. {@link LinkResponder} answers for the link. */
final class VisitHandler {
    private static final int LARGEST_FORM = 4_096;

    /** One reading of a deep path. Its visit has a rest if the code is only the path's beginning. */
    private record Candidate(Visit visit, String spelling, boolean preview) {
        LinkKey key() {
            return new LinkKey(visit.domain(), ShortCode.fold(spelling));
        }

        boolean fits(Found found) {
            return visit.rest().isEmpty() || found.link().behaviour().forwardPath();
        }
    }

    private final Lookup lookup;
    private final DatabaseClock clock;
    private final Domains domains;
    private final Visitors visitors;
    private final Scanners scanners;
    private final NotFoundPaths notFound;
    private final Responder responder;
    private final LinkResponder links;

    VisitHandler(
            Lookup lookup,
            DatabaseClock clock,
            Domains domains,
            Visitors visitors,
            Scanners scanners,
            NotFoundPaths notFound,
            Responder responder,
            LinkResponder links) {
        this.notFound = notFound;
        this.links = links;
        this.lookup = lookup;
        this.clock = clock;
        this.domains = domains;
        this.visitors = visitors;
        this.scanners = scanners;
        this.responder = responder;
    }

    void handle(HttpServerRequest request) {
        long began = System.nanoTime();
        HttpMethod method = request.method();
        if (method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD)) {
            route(request, null, began);
        } else if (method.equals(HttpMethod.POST)) {
            receiveForm(request, began);
        } else if (method.equals(HttpMethod.OPTIONS)
                && request.headers().contains(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD)) {
            responder.preflight(request, began);
        } else {
            responder.malformed(request, 405, began);
        }
    }

    /** A body that is too large or not a form has no password in it. */
    private void receiveForm(HttpServerRequest request, long began) {
        Buffer body = Buffer.buffer();
        request.handler(part -> body.appendBuffer(part, 0, Math.min(part.length(), LARGEST_FORM - body.length())))
                .exceptionHandler(reset -> {})
                .endHandler(end -> route(request, passwordIn(body.toString(UTF_8)), began));
    }

    private static String passwordIn(String form) {
        try {
            return new QueryStringDecoder(form, false)
                    .parameters()
                    .getOrDefault("password", List.of(""))
                    .get(0);
        } catch (IllegalArgumentException brokenEscape) {
            return "";
        }
    }

    private void route(HttpServerRequest request, @Nullable String password, long began) {
        String domain = RequestTarget.domain(request, domains);
        String path = domain == null ? "" : RequestTarget.pathWithoutSlash(request);
        String name = PathSegment.decode(path);
        if (domain == null || name == null) {
            responder.malformed(request, 400, began);
            return;
        }
        Visit visit = new Visit(request, domain, began, password, "");
        // Only a link takes a POST.
        switch (visit.isPost() ? "/" : name) {
            case "" -> responder.home(visit, clock.now());
            case "robots.txt" -> responder.robots(visit);
            case "favicon.ico" -> responder.icon(visit);
            case "apple-app-site-association", ".well-known/apple-app-site-association" ->
                responder.appFile(visit, BackgroundCaches.DomainPages::appleAppSiteAssociation);
            case ".well-known/assetlinks.json" -> responder.appFile(visit, BackgroundCaches.DomainPages::assetLinks);
            default -> {
                RequestedCode wanted = RequestedCode.of(name);
                List<DeepPath.Ancestor> ancestors = ShortCode.isNested(path) && !path.startsWith(".well-known/")
                        ? DeepPath.ancestorsOf(path)
                        : List.of();
                if (!ancestors.isEmpty()) {
                    seekDeep(visit, wanted, ancestors, name);
                } else if (wanted == null) {
                    responder.notFound(visit, clock.now());
                } else {
                    seek(visit, wanted);
                }
            }
        }
    }

    /** Asks for every candidate at once, so that they share one query. No code lies beneath a link that forwards, so at most one fits. */
    private void seekDeep(Visit visit, @Nullable RequestedCode wanted, List<DeepPath.Ancestor> ancestors, String name) {
        long now = clock.now();
        List<Candidate> candidates = new ArrayList<>();
        ancestors.forEach(above -> candidates.add(new Candidate(visit.below(above.rest()), above.spelling(), false)));
        for (RequestedCode code = wanted; code != null; code = code.otherwise()) {
            candidates.add(new Candidate(visit, code.spelling(), code.preview()));
        }
        // A later spelling answers only once the path's own is known to be no link.
        for (Candidate candidate : Iterables.limit(candidates, ancestors.size() + 1)) {
            Found inMemory = lookup.inMemory(candidate.key(), candidate.spelling(), now);
            if (inMemory != null && candidate.fits(inMemory)) {
                answer(candidate, inMemory);
                return;
            }
        }
        InetAddress scanner = visitors.scanning(visit.request(), now);
        InetAddress rationed = scanner == null
                        || candidates.stream()
                                .anyMatch(each ->
                                        each.visit().rest().isEmpty() && lookup.isKnown(each.key(), each.spelling()))
                ? null
                : scanner;
        if (rationed != null && !scanners.beginLookup(rationed, now)) {
            responder.limited(visit);
            return;
        }
        List<Future<Optional<Found>>> lookups = candidates.stream()
                .map(each -> lookup.find(each.key(), each.spelling()))
                .toList();
        Future.join(lookups).onComplete(all -> {
            if (rationed != null) {
                scanners.endLookup(rationed);
            }
            for (int i = 0; i < candidates.size(); i++) {
                Optional<Found> found = lookups.get(i).succeeded()
                        ? lookups.get(i).result().filter(candidates.get(i)::fits)
                        : Optional.empty();
                if (found.isPresent()) {
                    answer(candidates.get(i), found.get());
                    return;
                }
                if (lookups.get(i).failed() && i >= ancestors.size()) {
                    break;
                }
            }
            if (all.failed()) {
                responder.unavailable(visit);
            } else {
                countMiss(visit, name, clock.now());
            }
        });
    }

    private void answer(Candidate candidate, Found found) {
        Visit visit = candidate.visit();
        if (PathForwarding.staysInside(visit.rest())) {
            links.link(visit, found, candidate.preview(), clock.now());
        } else {
            responder.malformed(visit.request(), 400, visit.began());
        }
    }

    private void seek(Visit visit, RequestedCode wanted) {
        long now = clock.now();
        LinkKey key = new LinkKey(visit.domain(), ShortCode.fold(wanted.spelling()));
        Found inMemory = lookup.inMemory(key, wanted.spelling(), now);
        if (inMemory != null) {
            links.link(visit, inMemory, wanted.preview(), now);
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
                links.link(visit, result.result().get(), wanted.preview(), clock.now());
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
        } else {
            countMiss(visit, wanted.typed(), now);
        }
    }

    private void countMiss(Visit visit, String spelling, long now) {
        boolean wellKnown = WellKnownPaths.contains(spelling);
        InetAddress address = wellKnown ? null : visitors.limitable(visit.request());
        if (address != null && scanners.missed(address, visit.domain(), spelling, now)) {
            responder.limited(visit);
            return;
        }
        responder.notFound(visit, now);
        if (!wellKnown && !visit.isPost()) {
            notFound.record(visit.domain(), spelling, address);
        }
    }
}
