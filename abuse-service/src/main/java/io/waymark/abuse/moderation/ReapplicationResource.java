package io.waymark.abuse.moderation;

import io.waymark.abuse.input.Limits;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/takedowns/reapply")
@Tag(name = "Moderation")
@Requires(Permission.OPERATE)
public class ReapplicationResource {
    private final Reapplication reapplication;
    private final CurrentCaller caller;

    ReapplicationResource(Reapplication reapplication, CurrentCaller caller) {
        this.reapplication = reapplication;
        this.caller = caller;
    }

    @POST
    @Operation(
            operationId = "reapplyTakedowns",
            summary =
                    "Apply the known takedowns and suspensions again, after the links were restored from an older copy",
            description = "It lifts nothing, and is safe to repeat.")
    public Reapplication.Reapplied reapply(@RestQuery @Nullable String cursor) {
        return reapplication.run(
                Input.field("cursor", cursor).text(Limits.LONGEST_TEXT),
                caller.get().subject());
    }
}
