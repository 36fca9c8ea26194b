package io.waymark.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.http.Deadline;
import io.waymark.contract.http.Routes;
import io.waymark.contract.problem.Problem;
import io.waymark.core.input.Durations;
import io.waymark.core.url.PathSegment;
import io.waymark.outbound.OutboundHttp;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/**
 * Makes the request that a method of the contract's interfaces describes. The services and the console use Quarkus REST
 * Client for this, which a command can't have without starting Quarkus.
 */
record RouteCaller(HttpUrl base, Supplier<Headers> headers) implements InvocationHandler {
    /** No redirect is followed, so a credential goes only where it was meant to. */
    private static final Supplier<OkHttpClient> HTTP = Suppliers.memoize(
            () -> OutboundHttp.streaming(Duration.ofSeconds(Deadline.TRANSFER)).build());

    @Override
    public @Nullable Object invoke(Object proxy, Method route, @Nullable Object @Nullable [] arguments)
            throws IOException {
        Routes.requireNames(route, arguments);
        Response answer = requireSuccess(send(request(route, arguments == null ? new Object[0] : arguments)));
        if (route.getReturnType() == InputStream.class) {
            return answer.body().byteStream();
        }
        try (answer) {
            return answer.code() == 204 || route.getReturnType() == void.class
                    ? null
                    : json(answer, route.getReturnType());
        }
    }

    private Request request(Method route, @Nullable Object[] arguments) throws IOException {
        Path own = route.getAnnotation(Path.class);
        String path =
                route.getDeclaringClass().getAnnotation(Path.class).value() + (own == null ? "" : "/" + own.value());
        HttpUrl.Builder url = base.newBuilder();
        Request.Builder request = new Request.Builder().header("Content-Type", "application/json");
        headers.get().forEach(header -> request.header(header.getFirst(), header.getSecond()));
        byte[] body = new byte[0];
        for (int i = 0; i < arguments.length; i++) {
            Object value = arguments[i];
            Parameter parameter = route.getParameters()[i];
            if (value == null) {
                continue;
            }
            if (parameter.isAnnotationPresent(PathParam.class)) {
                path = path.replace(
                        "{" + parameter.getAnnotation(PathParam.class).value() + "}",
                        PathSegment.encode(value.toString()));
            } else if (parameter.isAnnotationPresent(QueryParam.class) && value instanceof List<?> repeated) {
                repeated.forEach(each -> url.addQueryParameter(
                        parameter.getAnnotation(QueryParam.class).value(), each.toString()));
            } else if (parameter.isAnnotationPresent(QueryParam.class)) {
                Map<?, ?> query = value instanceof Map<?, ?> many
                        ? many
                        : Map.of(parameter.getAnnotation(QueryParam.class).value(), value);
                query.forEach((name, each) -> url.addQueryParameter(name.toString(), each.toString()));
            } else if (parameter.isAnnotationPresent(HeaderParam.class)) {
                request.header(parameter.getAnnotation(HeaderParam.class).value(), value.toString());
            } else {
                body = value instanceof String text
                        ? text.getBytes(UTF_8)
                        : ContractJson.MAPPER.writeValueAsBytes(value);
            }
        }
        String method = Stream.of(route.getAnnotations())
                .flatMap(each -> Stream.ofNullable(each.annotationType().getAnnotation(HttpMethod.class)))
                .findFirst()
                .orElseThrow()
                .value();
        return request.url(url.addEncodedPathSegments(path.substring(1)).build())
                .method(method, method.startsWith("P") ? OutboundHttp.body(body) : null)
                .build();
    }

    static Response send(Request request) {
        try {
            return HTTP.get().newCall(request).execute();
        } catch (IOException failure) {
            throw unreachable(request, failure);
        }
    }

    static <T> T json(Response answer, Class<T> type) {
        try (answer) {
            return ContractJson.MAPPER.readValue(answer.body().byteStream(), type);
        } catch (JsonProcessingException notJson) {
            throw new ApiException(
                    Exit.FAILED,
                    origin(answer.request()) + " answered " + answer.code()
                            + ", and not with JSON. Is it the API's address?");
        } catch (IOException failure) {
            throw unreachable(answer.request(), failure);
        }
    }

    /** Turns any answer but 2xx into a failure that carries the problem's detail. */
    static Response requireSuccess(Response answer) {
        if (answer.isSuccessful()) {
            return answer;
        }
        String detail;
        try (answer) {
            detail = Problem.read(
                            origin(answer.request()),
                            answer.code(),
                            answer.peekBody(1 << 16).string())
                    .detail();
        } catch (IOException failure) {
            throw unreachable(answer.request(), failure);
        }
        Integer seconds = Ints.tryParse(Strings.nullToEmpty(answer.header("Retry-After")));
        if (seconds == null || seconds <= 0) {
            throw new ApiException(Exit.forStatus(answer.code()), detail);
        }
        Duration wait = Duration.ofSeconds(seconds);
        throw new ApiException(
                Exit.TRY_LATER, detail + " The server asks for a wait of " + Durations.format(wait) + ".", wait);
    }

    private static ApiException unreachable(Request request, IOException failure) {
        String cause = failure instanceof ConnectException ? "no connection" : failure.toString();
        return new ApiException(Exit.TRY_LATER, origin(request) + " did not answer: " + cause + ".");
    }

    private static String origin(Request request) {
        return String.valueOf(request.url().resolve("/"));
    }
}
