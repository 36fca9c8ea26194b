package io.waymark.create.link.code;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.installation.InstallationApi.CodeSpace;
import io.waymark.core.code.Base62;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.LinkCounts;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Shows an operator how full the code space is, and lengthens codes, as a restore from an older backup needs. */
@Path("/api/v1/codes")
@Tag(name = "Installation")
@Requires(Permission.OPERATE)
public class CodeResource {
    public record NewCodeLength(
            @Schema(required = true, examples = "8") int length) {}

    private final Database database;
    private final CodeLength length;
    private final LinkCounts linkCounts;
    private final Plan plan;

    CodeResource(Database database, CodeLength length, LinkCounts linkCounts, Plan plan) {
        this.database = database;
        this.length = length;
        this.linkCounts = linkCounts;
        this.plan = plan;
    }

    @GET
    @Operation(operationId = "getCodeSpace", summary = "Show the length of new codes")
    public Uni<CodeSpace> get() {
        return WorkspaceState.ofInstallation(database).map(this::space);
    }

    @PUT
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "growCodes", summary = "Make new codes longer")
    public Uni<CodeSpace> grow(@Nullable NewCodeLength wanted) {
        int symbols = wanted == null ? 0 : wanted.length();
        return length.current()
                .invoke(current -> requireGrowth(symbols, current))
                .call(() -> length.growTo(symbols))
                .chain(this::get);
    }

    private static void requireGrowth(int wanted, int current) {
        if (wanted < current || wanted > ShortCode.MAX_GENERATED_LENGTH) {
            throw new InvalidInputException(
                    "length",
                    "Codes never shrink: give a length from " + current + " to " + ShortCode.MAX_GENERATED_LENGTH
                            + ".");
        }
    }

    private CodeSpace space(WorkspaceState workspaceState) {
        int symbols = length.forAnother(0, workspaceState);
        long links = linkCounts.total(workspaceState);
        return new CodeSpace(
                Policy.spelling(plan.policy().codeStrategy()),
                symbols,
                links,
                Math.min(1, links / Base62.space(symbols)));
    }
}
