package io.waymark.client;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import com.google.common.collect.FluentIterable;
import com.google.common.reflect.Reflection;
import io.quarkus.rest.client.reactive.QuarkusRestClientBuilder;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.http.Deadline;
import io.waymark.contract.http.Routes;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import jakarta.ws.rs.client.ClientRequestContext;
import jakarta.ws.rs.client.ClientRequestFilter;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ContextResolver;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.microprofile.rest.client.ext.ResponseExceptionMapper;
import org.jboss.resteasy.reactive.client.api.QuarkusRestClientProperties;

/** Makes Quarkus REST Clients for the contract's interfaces. Every failure of a call is a {@link ProblemException}. */
public final class RestClients {
    private static final int MOST_CONNECTIONS = 64;
    private static final String NO_ANSWER = " is not answering. Try again shortly.";

    private final String server;
    private final URI base;
    private final Duration usualDeadline;
    private final Supplier<Map<String, String>> headers;
    private final boolean internal;
    private final Map<Class<?>, Object> proxies = new ConcurrentHashMap<>();

    /**
     * @param server names the other side in messages, as in "The create service"
     * @param internal whether a 401 or a 5xx is the installation's own trouble, which a caller is told as a 503
     */
    public RestClients(
            String server, URI base, Duration usualDeadline, Supplier<Map<String, String>> headers, boolean internal) {
        this.internal = internal;
        this.server = server;
        this.base = base;
        this.usualDeadline = usualDeadline;
        this.headers = headers;
    }

    /** The same client at every call, so that its connections are shared. */
    public <T> T of(Class<T> api) {
        return api.cast(proxies.computeIfAbsent(api, this::newProxy));
    }

    /** A REST Client has one timeout, so each {@link Deadline} gets a client of its own at its first use. */
    private <T> T newProxy(Class<T> api) {
        Map<Duration, T> clients = new ConcurrentHashMap<>();
        return Reflection.newProxy(api, (proxy, method, arguments) -> {
            Deadline own = method.getAnnotation(Deadline.class);
            Duration deadline = own == null ? usualDeadline : Duration.ofSeconds(own.seconds());
            Routes.requireNames(method, arguments);
            try {
                Object answer =
                        method.invoke(clients.computeIfAbsent(deadline, first -> build(api, deadline)), arguments);
                return answer instanceof Uni<?> later
                        ? later.ifNoItem().after(deadline).fail().onFailure().transform(this::explain)
                        : answer;
            } catch (InvocationTargetException failure) {
                throw explain(failure);
            }
        });
    }

    private <T> T build(Class<T> api, Duration deadline) {
        return QuarkusRestClientBuilder.newBuilder()
                .baseUri(base)
                .connectTimeout(3, TimeUnit.SECONDS)
                .readTimeout(deadline.toMillis(), TimeUnit.MILLISECONDS)
                // The read timeout ends with the headers. The idle one also ends a body that stalls.
                .httpClientOptionsCustomizer(
                        options -> options.setIdleTimeout(Math.toIntExact(deadline.toSeconds() + 2))
                                .setKeepAliveTimeout(Math.toIntExact(deadline.toSeconds() / 2 + 1)))
                .property(QuarkusRestClientProperties.CONNECTION_POOL_SIZE, MOST_CONNECTIONS)
                .register(new Headers(headers))
                .register(new Json())
                .register(new Problems(server, internal))
                .build(api);
    }

    private ProblemException explain(Throwable failure) {
        return FluentIterable.from(Throwables.getCausalChain(failure))
                .filter(ProblemException.class)
                .first()
                .or(unavailable(server + NO_ANSWER));
    }

    private static ProblemException unavailable(String detail) {
        return ProblemType.UNAVAILABLE.with(detail).retryAfter(Duration.ofSeconds(5));
    }

    private record Headers(Supplier<Map<String, String>> values) implements ClientRequestFilter {
        @Override
        public void filter(ClientRequestContext request) {
            values.get().forEach(request.getHeaders()::putSingle);
        }
    }

    private static final class Json implements ContextResolver<ObjectMapper> {
        @Override
        public ObjectMapper getContext(Class<?> type) {
            return ContractJson.MAPPER;
        }
    }

    /** Blocking, because the body of a refused download has yet to be read. */
    @Blocking
    private record Problems(String server, boolean internal) implements ResponseExceptionMapper<ProblemException> {
        @Override
        public boolean handles(int status, MultivaluedMap<String, Object> headers) {
            return status >= 300;
        }

        @Override
        public ProblemException toThrowable(Response answer) {
            if (internal && (answer.getStatus() == 401 || answer.getStatus() >= 500)) {
                return unavailable(server + (answer.getStatus() == 401 ? " has another internal token." : NO_ANSWER));
            }
            return Problem.read(server, answer.getStatus(), Strings.nullToEmpty(answer.readEntity(String.class)))
                    .exception();
        }
    }
}
