package io.waymark.abuse.moderation;

import io.waymark.abuse.database.Storable;
import io.waymark.abuse.listing.Patterns;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/sweeps")
@Tag(name = "Moderation")
@Requires(Permission.MODERATE)
public class SweepResource {
    public record NewSweep(
            @Schema(
                    required = true,
                    enumeration = {"disable", "restore"})
            @Nullable
            String action,

            @Schema(description = "All links to this host and its subdomains.", examples = "evil.example") @Nullable
            String host,

            @Schema(description = "All links of this workspace, which is also suspended or reinstated.") @Nullable
            String workspace,

            @Schema(description = "Needed to disable, and then shown to the owners.", examples = "Phishing") @Nullable
            String reason,

            @Schema(description = "With restore: also lift what scans took down, where no list has it any more.")
            @Nullable
            Boolean includeListed) {}

    public record SweepList(List<Sweep> sweeps) {}

    private final Sweeps sweeps;
    private final CurrentCaller caller;

    SweepResource(Sweeps sweeps, CurrentCaller caller) {
        this.sweeps = sweeps;
        this.caller = caller;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "The sweep. Unless it is done, it goes on in the background.")
    @Operation(
            operationId = "startSweep",
            summary = "Disable or restore all links to a host, or all links of an account")
    public Sweep start(@Nullable NewSweep body) {
        NewSweep asked = Storable.body(body);
        String action = Storable.required("action", asked.action());
        if (!action.equals("disable") && !action.equals("restore")) {
            throw new InvalidInputException("action", "Use disable or restore.");
        }
        String reason = action.equals("disable")
                ? Storable.required("reason", asked.reason())
                : Storable.optional("reason", asked.reason());
        String host = Storable.optional("host", asked.host());
        String workspace = Storable.optional("workspace", asked.workspace());
        if (host.isEmpty() == workspace.isEmpty()) {
            throw new InvalidInputException("host", "Give either a host or a workspace.");
        }
        boolean includeListed = Boolean.TRUE.equals(asked.includeListed());
        if (includeListed && action.equals("disable")) {
            throw new InvalidInputException("includeListed", "It applies only to a restore.");
        }
        return host.isEmpty()
                ? sweeps.begin(action, null, account(workspace), reason, includeListed, caller.get())
                : sweeps.begin(action, site(host), null, reason, includeListed, caller.get());
    }

    @GET
    @Operation(operationId = "listSweeps", summary = "List the latest hundred sweeps with their progress")
    public SweepList list() {
        return new SweepList(sweeps.latest());
    }

    private static String site(String host) {
        try {
            return Patterns.parse(DomainName.normalize(host)).host();
        } catch (InvalidInputException notASite) {
            throw new InvalidInputException("host", notASite.detail());
        }
    }

    private static String account(String workspace) {
        if (!workspace.matches("(user|group):.{1,255}")) {
            throw new InvalidInputException(
                    "workspace",
                    "Give a link's workspace, user:<subject> or group:<name>. Anonymous creators have no account to suspend.");
        }
        return workspace;
    }
}
