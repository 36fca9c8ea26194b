package io.waymark.create.key;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.KeyDirectory;
import io.waymark.api.access.KeyGrant;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Tells the other services what a key may do. */
@Path("/internal/v1/keys/introspect")
@Requires(Permission.INTERNAL)
public class IntrospectionResource {
    private final KeyDirectory keys;

    IntrospectionResource(KeyDirectory keys) {
        this.keys = keys;
    }

    @POST
    @Operation(hidden = true)
    public Uni<KeyGrant.Answer> introspect(KeyGrant.Question question) {
        return keys.find(question.key()).map(grant -> new KeyGrant.Answer(grant.orElse(null)));
    }
}
