package io.waymark.platform.http;

import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/**
 * Checks a request's line and headers before any route. Quarkus answers with no body when its decoder meets a limit, so the
 * decoder gets higher limits and the configured ones are enforced here.
 */
public abstract class RequestHeads implements HttpServerOptionsCustomizer {
    private static final int DECODED_LINE = 128 * 1024;
    private static final int DECODED_HEADERS = 128 * 1024;
    private static final int BEFORE_ALL_ROUTES = Integer.MIN_VALUE + 2;
    private static final String ONE_HOST = "The request must have exactly one valid Host header.";
    private static final Pattern ABSOLUTE_TARGET = Pattern.compile("(?is)https?://([^/?@]+)(?:/|(?=\\?)|$)(.*)");

    /** Ends the response. */
    protected abstract void refuse(RoutingContext context, int status, String detail);

    @Override
    public void customizeHttpServer(HttpServerOptions options) {
        options.setMaxInitialLineLength(Math.max(options.getMaxInitialLineLength(), DECODED_LINE))
                .setMaxHeaderSize(Math.max(options.getMaxHeaderSize(), DECODED_HEADERS));
    }

    protected void installOn(Router router, Predicate<RoutingContext> isOwn) {
        Config config = ConfigProvider.getConfig();
        int longestLine = config.getValue("quarkus.http.limits.max-initial-line-length", Integer.class);
        long largestHeaders = config.getValue("quarkus.http.limits.max-header-size", MemorySize.class)
                .asLongValue();
        router.route().order(BEFORE_ALL_ROUTES).handler(context -> {
            if (isOwn.test(context)) {
                check(context, longestLine, largestHeaders);
            } else {
                context.next();
            }
        });
        // The router fails such a request before any route.
        router.route().order(BEFORE_ALL_ROUTES).failureHandler(context -> {
            if (context.request().authority() == null && context.statusCode() == 400 && isOwn.test(context)) {
                refuse(context, 400, ONE_HOST);
            } else {
                context.next();
            }
        });
    }

    private void check(RoutingContext context, int longestLine, long largestHeaders) {
        HttpServerRequest request = context.request();
        if (lineLength(request) > longestLine) {
            refuse(context, 414, "The request line is longer than " + longestLine + " bytes. Shorten the URL.");
        } else if (headersLength(request) > largestHeaders) {
            refuse(context, 431, "The request's headers, with its cookies, are over " + largestHeaders + " bytes.");
        } else if (request.headers().getAll(HttpHeaders.HOST).size() > 1) {
            refuse(context, 400, ONE_HOST);
        } else if (request.uri().startsWith("/")) {
            context.next();
        } else {
            routeAbsoluteTarget(context);
        }
    }

    /** RFC 9112, 3.2.2: the target's host takes the place of the Host header. */
    private void routeAbsoluteTarget(RoutingContext context) {
        Matcher target = ABSOLUTE_TARGET.matcher(context.request().uri());
        HostAndPort authority = target.matches() ? HostAndPort.parseAuthority(target.group(1), -1) : null;
        if (authority == null || authority.host().isEmpty()) {
            refuse(context, 400, "The request target must be a path, or an http URL with a host and no user name.");
            return;
        }
        context.request().headers().set(HttpHeaders.HOST, target.group(1));
        context.reroute("/" + target.group(2));
    }

    private static int lineLength(HttpServerRequest request) {
        return request.method().name().length() + request.uri().length() + "  HTTP/1.1".length();
    }

    private static int headersLength(HttpServerRequest request) {
        int length = 0;
        for (Map.Entry<String, String> header : request.headers()) {
            length +=
                    header.getKey().length() + ": ".length() + header.getValue().length();
        }
        return length;
    }
}
