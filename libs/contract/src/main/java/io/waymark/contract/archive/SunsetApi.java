package io.waymark.contract.archive;

import io.waymark.contract.http.Deadline;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Shutting the installation down in stages. */
@Path("/api/v1/sunset")
@Consumes(MediaType.APPLICATION_JSON)
public interface SunsetApi {
    @GET
    @Deadline(seconds = 3)
    SunsetStatus status();

    @PUT
    @Path("dates")
    SunsetStatus announce(Announcement dates);

    @GET
    @Path("stages/{stage}")
    StagePreview preview(@PathParam("stage") String stage);

    @PUT
    @Path("stage")
    SunsetStatus move(StageChoice stage);

    @GET
    @Path("checklist")
    DomainChecklist checklist();

    @PUT
    @Path("checklist/{domain}")
    ChecklistItem settle(@PathParam("domain") String domain, ChecklistEntry entry);

    @GET
    @Path("retirements")
    RetirementRuns retirements();

    @POST
    @Path("retirements")
    RetirementRun retire(IdleRule rule);

    @GET
    @Path("retirements/{id}")
    RetirementRun retirement(@PathParam("id") String id);

    @DELETE
    @Path("retirements")
    Reinstated reinstate();

    /** {@code dates} are by stage. {@code notices} are for the caller's own domains. */
    record SunsetStatus(
            @Schema(examples = "active") String stage, Map<String, Instant> dates, List<DomainNotice> notices) {}

    /** The dates of the stages to come, by stage. */
    record Announcement(
            @Schema(examples = "{\"no-new-links\": \"2031-01-01T00:00:00Z\"}")
            Map<String, Instant> dates) {}

    /** The stage to move to. */
    record StageChoice(@Schema(examples = "no-new-links") String stage) {}

    /** One item for each short domain. */
    record DomainChecklist(List<ChecklistItem> domains) {}

    /**
     * Tells a customer to move their domain.
     *
     * @param bundle the API path of the domain's hand-over bundle
     */
    record DomainNotice(String domain, LocalDate repointBy, String text, String bundle) {}

    /** What the operator records. */
    @Schema(name = "ChecklistEntry")
    record ChecklistEntry(
            @Schema(examples = "The library's IT desk") @Nullable
            String renewedBy,

            @Schema(examples = "2035-03-01") @Nullable LocalDate lapsesOn,
            @Nullable LocalDate repointBy,
            boolean staysHere) {}

    /**
     * What is known of a short domain's future.
     *
     * @param workspace null for a domain of the operator's
     * @param renewedBy who pays for the name from now on
     * @param repointBy by when its DNS is to lead elsewhere
     * @param staysHere the archive will be served from the same address, so DNS need not change
     * @param pointsAtUs null if DNS was not asked, or gave no answer
     * @param open what is left to do
     */
    record ChecklistItem(
            String domain,
            @Nullable String workspace,
            @Nullable String renewedBy,
            @Nullable LocalDate lapsesOn,
            @Nullable LocalDate repointBy,
            boolean staysHere,
            @Nullable Boolean pointsAtUs,
            @Nullable Instant checkedAt,
            List<String> open,
            boolean settled) {}

    /**
     * One run of an {@link IdleRule}.
     *
     * @param examined links that were old enough
     * @param sample the first few idle links
     */
    record RetirementRun(
            UUID id,
            JobState state,
            Instant idleFrom,
            Instant idleTo,
            Instant endsAt,
            boolean dryRun,
            long examined,
            long idle,
            List<String> sample,
            @Nullable String error)
            implements ExportJob {}

    /** Newest first. */
    record RetirementRuns(List<RetirementRun> retirements) {}

    /** How many links no longer have an end date. */
    record Reinstated(long links) {}

    /**
     * What moving to a stage would do, and what stands in its way.
     *
     * @param reversible whether there is a way back from it
     */
    record StagePreview(String stage, List<String> effects, List<String> obstacles, boolean reversible) {}
}
