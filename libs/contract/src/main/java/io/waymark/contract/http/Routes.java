package io.waymark.contract.http;

import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.PathParam;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** What every client checks before a call. */
public final class Routes {
    private Routes() {}

    /** An empty path parameter, or one of dots, would lead to another route. */
    public static void requireNames(Method route, @Nullable Object @Nullable [] arguments) {
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            PathParam name = route.getParameters()[i].getAnnotation(PathParam.class);
            if (name != null && String.valueOf(arguments[i]).matches("\\.{0,2}")) {
                throw new InvalidInputException(name.value(), "There is nothing by that name.");
            }
        }
    }
}
