package io.waymark.server.http;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;

/**
 * Leaves in an OpenAPI document only the routes of one service, as that service would give it alone. Quarkus finds only
 * a filter that names the interface itself.
 */
public abstract class ServiceDocument implements OASFilter {
    private static final Predicate<String> STATS =
            Pattern.compile("^/api/v1/stats").asPredicate();
    private static final Predicate<String> ABUSE =
            Pattern.compile("^/api/v1/abuse").asPredicate();
    private static final Predicate<String> EXPORTS =
            Pattern.compile("^/api/v1/(exports|archives|sunset)").asPredicate();

    private final Predicate<String> isOwn;

    private ServiceDocument(Predicate<String> isOwn) {
        this.isOwn = isOwn;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        List.copyOf(document.getPaths().getPathItems().keySet()).stream()
                .filter(isOwn.negate())
                .forEach(document.getPaths()::removePathItem);
    }

    @OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD, documentNames = OpenApiFilter.DEFAULT_DOCUMENT_NAME)
    public static final class Links extends ServiceDocument implements OASFilter {
        public Links() {
            super(STATS.or(ABUSE).or(EXPORTS).negate());
        }
    }

    @OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD, documentNames = "stats")
    public static final class Stats extends ServiceDocument implements OASFilter {
        public Stats() {
            super(STATS);
        }
    }

    @OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD, documentNames = "abuse")
    public static final class Abuse extends ServiceDocument implements OASFilter {
        public Abuse() {
            super(ABUSE);
        }
    }

    @OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD, documentNames = "exports")
    public static final class Exports extends ServiceDocument implements OASFilter {
        public Exports() {
            super(EXPORTS);
        }
    }
}
