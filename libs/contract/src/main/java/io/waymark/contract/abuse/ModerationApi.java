package io.waymark.contract.abuse;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.core.link.Block;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reports, takedowns and their record. */
@Path("/api/v1/abuse")
@Consumes(MediaType.APPLICATION_JSON)
public interface ModerationApi {
    @POST
    @Path("appeals")
    void appeal(NewAppeal appeal);

    @GET
    @Path("appeals/{domain}/{code}")
    AppealState appealOf(@PathParam("domain") String domain, @PathParam("code") String code);

    @GET
    @Path("queue")
    CaseQueue queue(@QueryParam("limit") int limit);

    @GET
    @Path("links/{domain}/{code}")
    Inspection inspect(@PathParam("domain") String domain, @PathParam("code") String code);

    @POST
    @Path("links/{domain}/{code}/disable")
    ModeratedLink disable(@PathParam("domain") String domain, @PathParam("code") String code, Decision decision);

    @POST
    @Path("links/{domain}/{code}/restore")
    ModeratedLink restore(@PathParam("domain") String domain, @PathParam("code") String code, Decision decision);

    @POST
    @Path("links/{domain}/{code}/dismiss")
    ModeratedLink dismiss(@PathParam("domain") String domain, @PathParam("code") String code, Decision decision);

    @GET
    @Path("sweeps")
    SweepList sweeps();

    @POST
    @Path("sweeps")
    Sweep startSweep(NewSweep sweep);

    @POST
    @Path("sweeps/dry-run")
    SweepPreview previewSweep(NewSweep sweep, @QueryParam("cursor") @Nullable String cursor);

    @GET
    @Path("links")
    LinksToHost linksTo(@QueryParam("host") String host, @QueryParam("cursor") @Nullable String cursor);

    @GET
    @Path("audit")
    AuditPage audit(
            @QueryParam("subject") @Nullable String subject,
            @QueryParam("cursor") @Nullable String cursor,
            @QueryParam("limit") int limit);

    /**
     * A link as a moderator sees it.
     *
     * @param cleared a moderator restored it, so lists don't apply until its destination changes
     */
    record ModeratedLink(
            String domain,
            String code,
            String shortUrl,
            @Nullable String url,

            @Schema(description = "Those of its rules, its split and its fallback.")
            List<String> otherUrls,

            @Nullable String host,
            String workspace,
            String status,
            @Nullable String disabledBy,
            @Nullable String disabledReason,
            List<Block> blocks,
            boolean cleared) {}

    record NewAppeal(
            @Schema(required = true, examples = "go.example") @Nullable
            String domain,

            @Schema(required = true, examples = "Ab3dE9x") @Nullable
            String code,

            @Schema(required = true, examples = "The site was cleaned up yesterday.") @Nullable
            String message) {}

    record QueuedCase(
            ModeratedLink link,

            @Schema(description = "The link's recent clicks, automated ones included.")
            long reach,

            @Schema(description = "How many distinct sources have reported it.")
            int sources,

            boolean appealed,

            @Schema(description = "Whether the link's workspace is suspended.")
            boolean suspended,

            Instant openedAt,
            List<CaseReport> reports) {}

    record CaseQueue(long open, List<QueuedCase> cases) {}

    /** {@code kind} is {@code report} or {@code appeal}. */
    record CaseReport(
            String kind,
            String text,
            Instant at,

            @Schema(description = "Where the link led then.", nullable = true) @Nullable
            String url) {}

    record Decision(
            @Schema(description = "Needed to disable a link, and then shown to its owner.", examples = "Phishing")
            @Nullable
            String reason,

            @Schema(
                    description =
                            "The url and otherUrls that the moderator saw. If the link has others now, the answer is 409.")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            List<String> seen) {}

    record AppealState(
            @Schema(
                    enumeration = {"none", "waiting", "refused"},
                    description = "Since the link was last taken down.")
            String state) {}

    record Inspection(
            ModeratedLink link,

            @Schema(description = "The lists that have its destination.")
            List<String> listedBy,

            @Schema(description = "The patterns that would match its destination.")
            List<String> expressions,

            @Schema(description = "Kept from its takedown, whatever its owner has deleted.", nullable = true) @Nullable
            Evidence evidence,

            @Schema(description = "The name of the person or key that made it.", nullable = true) @Nullable
            String createdBy) {}

    record Evidence(
            Instant takenAt,
            String workspace,
            String url,
            @Nullable String reason) {}

    @Schema(description = "A page may be empty while nextCursor says that more of the table is to be read.")
    record LinksToHost(List<ModeratedLink> links, @Nullable String nextCursor) {}

    @Schema(description = "The figures are for the part of the table that this call read. Add up the parts.")
    record SweepPreview(
            long checked,

            @Schema(description = "The links that would be taken down, or no longer be.")
            long changed,

            @Schema(description = "Up to 20 of those.") List<ModeratedLink> examples,
            @Nullable String nextCursor) {}

    @Schema(examples = "{\"action\": \"disable\", \"host\": \"evil.example\", \"reason\": \"Phishing\"}")
    record NewSweep(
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

    record SweepList(List<Sweep> sweeps) {}

    record AuditPage(List<AuditEvent> events, @Nullable String nextCursor) {}

    /**
     * One thing that was done.
     *
     * @param actor a moderator's or owner's subject, or the part of Waymark that acted
     * @param subject {@code domain/code}, a host, a workspace, a pattern or a feed
     */
    record AuditEvent(
            long id,
            Instant at,
            String actor,
            @Nullable String actorName,
            String action,
            String subject,
            @Nullable String subjectName,
            String detail) {}

    /**
     * A decision about all links to a host, or all links of a workspace, and how far it has got.
     *
     * @param action {@code disable} or {@code restore}
     * @param changed the links that it took down, or that are no longer taken down
     */
    record Sweep(
            long id,
            String action,
            @Nullable String host,
            @Nullable String workspace,
            String reason,
            boolean includeListed,
            String actor,
            long checked,
            long changed,
            boolean done) {

        public boolean disables() {
            return action.equals("disable");
        }

        /** The host or the workspace. */
        public String subject() {
            return requireNonNull(host != null ? host : workspace);
        }

        public Block block() {
            return new Block(host == null ? Block.Kind.ACCOUNT : Block.Kind.HOST, host, reason);
        }
    }
}
