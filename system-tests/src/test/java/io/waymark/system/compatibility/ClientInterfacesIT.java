package io.waymark.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.waymark.testkit.Waymark;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The interfaces that the console and the command call by are written apart from the services' routes. */
class ClientInterfacesIT {
    @Test
    void everyMethodNamesARouteThatIsServed() {
        Map<String, Map<String, ?>> served =
                Waymark.request(Waymark.shared().apiUrl()).get("/openapi.json").path("paths");
        List<Method> calls = new ClassFileImporter()
                .importPackages("io.waymark.contract").stream()
                        .filter(type -> type.isAnnotatedWith(Path.class))
                        .flatMap(type -> Stream.of(type.reflect().getDeclaredMethods()))
                        .filter(method -> !method.isDefault() && pathOf(method).startsWith("/api/"))
                        .toList();

        assertThat(calls).hasSizeGreaterThan(50).allSatisfy(call -> {
            Pattern route = Pattern.compile(pathOf(call).replaceAll("\\{\\w+}", "[^/]+"));
            assertThat(served.entrySet())
                    .as("%s %s", verbOf(call), pathOf(call))
                    .anyMatch(path -> route.matcher(path.getKey()).matches()
                            && path.getValue().containsKey(verbOf(call)));
        });
    }

    private static String pathOf(Method call) {
        Path own = call.getAnnotation(Path.class);
        return call.getDeclaringClass().getAnnotation(Path.class).value() + (own == null ? "" : "/" + own.value());
    }

    private static String verbOf(Method call) {
        return Stream.of(call.getAnnotations())
                .flatMap(each -> Stream.ofNullable(each.annotationType().getAnnotation(HttpMethod.class)))
                .map(verb -> verb.value().toLowerCase(Locale.ROOT))
                .findFirst()
                .orElseThrow();
    }
}
