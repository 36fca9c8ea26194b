package io.waymark.api.openapi;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import io.waymark.contract.problem.Problem;
import io.waymark.core.url.WorkspaceHeader;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Adds to a service's OpenAPI document what all routes share, and leaves out the internal ones. */
@OpenApiFilter(OpenApiFilter.RunStage.BUILD)
public final class SharedConventions implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI document) {
        if (document.getComponents() == null) {
            document.setComponents(OASFactory.createComponents());
        }
        document.getComponents()
                .addSchema("Problem", problem())
                .addSecurityScheme(
                        "bearer",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description("An OIDC access token or an API key."));
        document.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme("bearer"));
        if (document.getPaths() == null || document.getPaths().getPathItems() == null) {
            return;
        }
        List.copyOf(document.getPaths().getPathItems().keySet()).stream()
                .filter(path -> path.startsWith("/internal/"))
                .forEach(document.getPaths()::removePathItem);
        document.getPaths()
                .getPathItems()
                .values()
                .forEach(path -> path.getOperations().values().forEach(SharedConventions::complete));
    }

    private static void complete(Operation operation) {
        operation.addParameter(OASFactory.createParameter()
                .name(WorkspaceHeader.NAME)
                .in(Parameter.In.HEADER)
                .description("The group to act in. Without it, a call acts in the caller's own workspace.")
                .schema(of(Schema.SchemaType.STRING)));
        operation
                .getResponses()
                .addAPIResponse(
                        "default",
                        OASFactory.createAPIResponse()
                                .description("A problem document whose detail names the cause.")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                Problem.MEDIA_TYPE,
                                                OASFactory.createMediaType()
                                                        .schema(OASFactory.createSchema()
                                                                .ref("Problem")))));
    }

    private static Schema problem() {
        return of(Schema.SchemaType.OBJECT)
                .description("An RFC 9457 problem document. Match on its type.")
                .addProperty("type", of(Schema.SchemaType.STRING))
                .addProperty("title", of(Schema.SchemaType.STRING))
                .addProperty("status", of(Schema.SchemaType.INTEGER))
                .addProperty("detail", of(Schema.SchemaType.STRING))
                .addProperty("field", of(Schema.SchemaType.STRING));
    }

    private static Schema of(Schema.SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }
}
