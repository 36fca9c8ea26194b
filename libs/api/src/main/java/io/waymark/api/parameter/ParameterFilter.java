package io.waymark.api.parameter;

import io.vertx.ext.web.RoutingContext;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.Texts;
import io.waymark.platform.http.SharedPort;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Refuses, on every route, a parameter that would be dropped in silence or that the database could not take. */
@Singleton
public final class ParameterFilter {
    @ServerRequestFilter(priority = Priorities.AUTHORIZATION, nonBlocking = true)
    public void check(RoutingContext http, ResourceInfo resource) {
        if (SharedPort.isConsoles(resource.getResourceClass())) {
            return;
        }
        if (http.normalizedPath().contains("%00")) {
            throw ProblemType.NOT_FOUND
                    .with("There is nothing at this path: no name holds a NUL character.")
                    .exception();
        }
        Route route = Route.of(resource);
        boolean lists = resource.getResourceMethod().isAnnotationPresent(GET.class)
                && !route.template().endsWith("}");
        for (String name : http.queryParams().names()) {
            Class<?> type = route.query().get(name);
            if (type != null) {
                checkValues(name, type, http.queryParam(name));
            } else if (lists || !route.query().isEmpty()) {
                checkUnknown(name, route.query().keySet());
            }
        }
    }

    private static void checkValues(String name, Class<?> type, List<String> values) {
        if (values.stream().anyMatch(value -> value.indexOf('\0') >= 0)) {
            throw bad(name, "This can't hold a NUL character.");
        }
        if (!Collection.class.isAssignableFrom(type) && Set.copyOf(values).size() > 1) {
            throw bad(name, "This is given " + values.size() + " times, and takes one value.");
        }
        // JAX-RS reads any other word as false.
        if ((type == boolean.class || type == Boolean.class) && !values.get(0).matches("(?i)true|false|")) {
            throw bad(name, "Use true or false.");
        }
    }

    private static void checkUnknown(String name, Set<String> declared) {
        Optional<String> meant = FilterNames.misspelt(name, declared);
        if (meant.isPresent()) {
            throw bad(name, "There is no such parameter. Did you mean " + meant.get() + "?");
        }
        if (FilterNames.isFilter(name)) {
            throw bad(
                    name,
                    "This route has no such filter. It takes "
                            + (declared.isEmpty() ? "no parameters" : String.join(", ", declared)) + ".");
        }
    }

    private static BadParameterException bad(String name, String detail) {
        return new BadParameterException(Texts.truncate(name, 100, "..."), detail);
    }
}
