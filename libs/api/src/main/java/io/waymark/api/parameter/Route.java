package io.waymark.api.parameter;

import com.google.common.base.Splitter;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ResourceInfo;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * What a resource method declares.
 *
 * @param template its path, such as {@code /api/v1/links/{domain}/{code}}
 * @param query the type of each query parameter, by its name in any letter case, as Vert.x finds them
 */
public record Route(String template, SortedMap<String, Class<?>> query) {
    private static final Map<Method, Route> KNOWN = new ConcurrentHashMap<>();

    public static Route of(ResourceInfo resource) {
        return KNOWN.computeIfAbsent(resource.getResourceMethod(), method -> read(resource.getResourceClass(), method));
    }

    private static Route read(Class<?> resource, Method method) {
        SortedMap<String, Class<?>> query = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Parameter parameter : method.getParameters()) {
            collect(parameter, parameter.getName(), parameter.getType(), query);
        }
        Iterable<String> segments = Splitter.on('/').omitEmptyStrings().split(pathOf(resource) + "/" + pathOf(method));
        return new Route("/" + String.join("/", segments), Collections.unmodifiableSortedMap(query));
    }

    private static String pathOf(AnnotatedElement element) {
        Path path = element.getAnnotation(Path.class);
        return path == null ? "" : path.value();
    }

    private static void collect(AnnotatedElement element, String name, Class<?> type, Map<String, Class<?>> query) {
        QueryParam standard = element.getAnnotation(QueryParam.class);
        RestQuery quarkus = element.getAnnotation(RestQuery.class);
        if (standard != null) {
            query.put(standard.value(), type);
        } else if (quarkus != null) {
            query.put(quarkus.value().isEmpty() ? name : quarkus.value(), type);
        } else if (element.isAnnotationPresent(BeanParam.class)) {
            for (Field field : type.getDeclaredFields()) {
                collect(field, field.getName(), field.getType(), query);
            }
        }
    }
}
