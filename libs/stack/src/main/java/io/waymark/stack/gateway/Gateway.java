package io.waymark.stack.gateway;

import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.impl.HttpUtils;
import io.vertx.core.json.JsonObject;
import io.vertx.core.net.SocketAddress;
import io.vertx.httpproxy.Body;
import io.vertx.httpproxy.HttpProxy;
import io.vertx.httpproxy.ProxyContext;
import io.vertx.httpproxy.ProxyInterceptor;
import io.vertx.httpproxy.ProxyResponse;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Part;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;

/** The one API port: what an Ingress or Caddy does in a deployment. Bodies are streamed in both directions. */
public final class Gateway implements AutoCloseable {
    private static final String FORWARDED_FOR = "X-Forwarded-For";
    private static final String PROBLEM_JSON = "application/problem+json";
    private static final int MAX_LINE_AND_HEADERS = 64 * 1024;

    private final Vertx vertx = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setUseDaemonThread(true)
            .setMaxWorkerExecuteTime(TimeUnit.MINUTES.toNanos(5))
            .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    private final Map<Service, HttpProxy> proxies = new EnumMap<>(Service.class);
    private final boolean clientsAreProxies;

    /**
     * Starts listening.
     *
     * @param portOf gives a service's port. It may block, to start the service.
     * @param clientsAreProxies whether a client's own {@code X-Forwarded-For} is passed on or dropped
     */
    public Gateway(int port, ToIntFunction<Service> portOf, boolean clientsAreProxies) {
        this.clientsAreProxies = clientsAreProxies;
        HttpClient client = vertx.createHttpClient(
                new HttpClientOptions().setMaxHeaderSize(MAX_LINE_AND_HEADERS).setKeepAliveTimeout(20),
                new PoolOptions().setHttp1MaxSize(512).setMaxWaitQueueSize(4096));
        for (Service service : Service.values()) {
            proxies.put(
                    service,
                    HttpProxy.reverseProxy(client)
                            .originSelector(request -> vertx.executeBlocking(
                                    () -> SocketAddress.inetSocketAddress(portOf.applyAsInt(service), Part.HOST),
                                    false))
                            .addInterceptor(new Forwarding(service)));
        }
        HttpServerOptions options = new HttpServerOptions()
                .setHttp2ClearTextEnabled(false)
                .setHandle100ContinueAutomatically(true)
                .setMaxInitialLineLength(MAX_LINE_AND_HEADERS)
                .setMaxHeaderSize(MAX_LINE_AND_HEADERS);
        vertx.createHttpServer(options)
                .requestHandler(this::route)
                .invalidRequestHandler(Gateway::refuseUnreadable)
                .listen(port, Part.HOST)
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    private void route(HttpServerRequest request) {
        // The proxy writes one Host header of its own, so a service could not tell.
        if (request.headers().getAll(HttpHeaders.HOST).size() != 1 || request.authority() == null) {
            refuse(request, 400, "Bad Request", "The request must have exactly one valid Host header.");
            return;
        }
        Optional<Service> service;
        try {
            service = Service.serving(HttpUtils.normalizePath(request.path()));
        } catch (IllegalArgumentException e) {
            refuse(request, 400, "Bad Request", "The path holds a malformed percent-escape.");
            return;
        }
        service.map(proxies::get)
                .ifPresentOrElse(
                        proxy -> proxy.handle(request),
                        () -> refuse(request, 404, "Not Found", "There is nothing at this path."));
    }

    /** Vert.x closes the connection after the answer. */
    private static void refuseUnreadable(HttpServerRequest request) {
        Throwable cause = request.decoderResult().cause();
        if (cause instanceof TooLongHttpLineException) {
            refuse(request, 414, "URI Too Long", "The request line is too long. Shorten the URL.");
        } else if (cause instanceof TooLongHttpHeaderException) {
            refuse(request, 431, "Request Header Fields Too Large", "The request's headers are too large.");
        } else {
            refuse(request, 400, "Bad Request", "The request is not valid HTTP.");
        }
    }

    private static void refuse(HttpServerRequest request, int status, String title, String detail) {
        request.response()
                .setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, PROBLEM_JSON)
                .end(problem(status, title, detail));
    }

    private static Buffer problem(int status, String title, String detail) {
        return JsonObject.of("type", "about:blank", "title", title, "status", status, "detail", detail)
                .toBuffer();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private final class Forwarding implements ProxyInterceptor {
        private final Service service;

        Forwarding(Service service) {
            this.service = service;
        }

        @Override
        public Future<ProxyResponse> handleProxyRequest(ProxyContext context) {
            HttpServerRequest received = context.request().proxiedRequest();
            MultiMap headers = context.request().headers();
            List<String> hops = new ArrayList<>(clientsAreProxies ? headers.getAll(FORWARDED_FOR) : List.of());
            hops.add(received.remoteAddress().hostAddress());
            headers.set(FORWARDED_FOR, String.join(", ", hops)).remove(HttpHeaders.EXPECT);
            context.request().setAuthority(received.authority());
            return context.sendRequest()
                    .otherwise(failure -> context.request()
                            .release()
                            .response()
                            .setStatusCode(503)
                            .putHeader(HttpHeaders.CONTENT_TYPE, PROBLEM_JSON)
                            .putHeader(HttpHeaders.RETRY_AFTER, "5")
                            .setBody(Body.body(problem(
                                    503,
                                    "Service Unavailable",
                                    "The " + service.partName() + " service is not answering."))));
        }
    }
}
