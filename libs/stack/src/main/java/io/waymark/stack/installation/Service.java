package io.waymark.stack.installation;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Waymark's own processes. */
public enum Service {
    CREATE(Database.MAPPING),
    REDIRECT(Database.MAPPING),
    ANALYTICS(Database.ANALYTICS),
    ABUSE(Database.MAPPING, Database.ABUSE),
    EXPORT(Database.MAPPING, Database.EXPORT),
    CONSOLE;

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<Database> databases;

    Service(Database... databases) {
        this.databases = List.of(databases);
    }

    /** The service that answers a path of the API port. The routes between services have none. */
    public static Optional<Service> serving(String normalizedPath) {
        Predicate<String> under = prefix -> (normalizedPath + "/").startsWith(prefix + "/");
        if (under.test("/internal")) {
            return Optional.empty();
        } else if (under.test("/api/v1/stats")) {
            return Optional.of(ANALYTICS);
        } else if (under.test("/api/v1/abuse")) {
            return Optional.of(ABUSE);
        } else if (Stream.of("/api/v1/exports", "/api/v1/archives", "/api/v1/sunset")
                .anyMatch(under)) {
            return Optional.of(EXPORT);
        }
        return Optional.of(under.test("/api") ? CREATE : CONSOLE);
    }

    public String partName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String module() {
        return this == CONSOLE ? "console" : partName() + "-service";
    }

    public Path jar(Path checkout) {
        return Installation.jar(checkout, module());
    }

    /** The PostgreSQL role that the service logs in as. */
    public String role() {
        return "waymark_" + partName();
    }

    public List<Database> databases() {
        return databases;
    }
}
