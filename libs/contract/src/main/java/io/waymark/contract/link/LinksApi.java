package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.contract.http.Deadline;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.problem.Problem;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.File;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A workspace's links. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface LinksApi {
    @GET
    @Path("links")
    LinkList list(@QueryParam("filters") Map<String, String> filters);

    /** A link must have all the tags. */
    @GET
    @Path("links")
    LinkList list(@QueryParam("filters") Map<String, String> filters, @QueryParam("tag") List<String> tags);

    @POST
    @Path("links")
    LinkView create(NewLink link);

    @POST
    @Path("links/batch")
    @Deadline(seconds = 60)
    BatchResults createAll(@HeaderParam("Idempotency-Key") String key, NewBatch batch);

    @GET
    @Path("links/{domain}/{code}")
    LinkView get(@PathParam("domain") String domain, @PathParam("code") String code);

    @PATCH
    @Path("links/{domain}/{code}")
    LinkView edit(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam("If-Match") @Nullable String version,
            MergePatch<LinkPatch> patch);

    @POST
    @Path("links/{domain}/{code}/disable")
    LinkView disable(@PathParam("domain") String domain, @PathParam("code") String code);

    @POST
    @Path("links/{domain}/{code}/enable")
    LinkView enable(@PathParam("domain") String domain, @PathParam("code") String code);

    @DELETE
    @Path("links/{domain}/{code}")
    void delete(@PathParam("domain") String domain, @PathParam("code") String code);

    @GET
    @Path("links/{domain}/{code}/history")
    History history(@PathParam("domain") String domain, @PathParam("code") String code);

    @GET
    @Path("links/{domain}/{code}/qr")
    InputStream qrCode(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @QueryParam("format") @Nullable String format,
            @QueryParam("size") int size,
            @QueryParam("marked") boolean marked);

    @POST
    @Path("links/{domain}/{code}/try")
    Trial.Result tryOut(@PathParam("domain") String domain, @PathParam("code") String code, Trial visitor);

    @POST
    @Path("imports")
    @Deadline(seconds = Deadline.TRANSFER)
    ImportReport importFile(
            @QueryParam("options") Map<String, String> options,
            @HeaderParam("Content-Type") String mediaType,
            File file);

    @POST
    @Path("imports")
    @Deadline(seconds = Deadline.TRANSFER)
    ImportReport importText(
            @QueryParam("options") Map<String, String> options,
            @HeaderParam("Content-Type") String mediaType,
            String text);

    @GET
    @Path("exports/links")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream export(@QueryParam("options") Map<String, String> options);

    /** A request for many links. */
    record NewBatch(
            @Schema(
                    description = "For links that name none. With it, perRecipient defaults to true.",
                    examples = "spring-sms")
            @Nullable
            String campaign,

            @Schema(required = true, maxItems = 10_000) List<NewLink> links,

            @Schema(
                    description =
                            "An externalId that has a link in the campaign gets that link again, so a corrected list can be sent whole. It needs the read scope too.")
            @JsonInclude(JsonInclude.Include.NON_DEFAULT)
            boolean oneEach) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchResult(@Nullable LinkView link, @Nullable Problem error) {}

    record BatchResults(List<BatchResult> results) {}

    record LinkList(
            List<LinkView> links,

            @Schema(description = "Null on the last page.", nullable = true) @Nullable
            String nextCursor) {}

    record DestinationChange(
            String url,

            @Schema(description = "Those of its rules, its split and its fallback.")
            List<String> otherUrls,

            Instant changedAt,

            @Schema(description = "Null for the first destination.", nullable = true) @Nullable
            String changedBy) {}

    record History(List<DestinationChange> changes) {}
}
