package io.waymark.contract.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Tags, and changes to many links at once. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface LinkJobsApi {
    @GET
    @Path("tags")
    TagList tags();

    @POST
    @Path("tags/{tag}/rename")
    LinkJob renameTag(@PathParam("tag") String tag, TagRename rename);

    @POST
    @Path("link-jobs")
    LinkJob start(NewLinkJob job);

    @POST
    @Path("link-jobs/count")
    MatchCount count(LinkFilter filter);

    @GET
    @Path("link-jobs")
    LinkJobList list();

    @GET
    @Path("link-jobs/{id}")
    LinkJob get(@PathParam("id") String id);

    record TagCount(String tag, long links) {}

    record TagList(List<TagCount> tags) {}

    record TagRename(
            @Schema(
                    required = true,
                    description = "If links have this tag already, the two are merged.",
                    examples = "poster")
            @Nullable
            String to) {}

    /** As in a list of links. An empty one matches all that are not deleted. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record LinkFilter(
            @Nullable String q,
            @Nullable List<String> tags,
            @Nullable String status,
            @Nullable String domain,
            @Nullable String campaign,
            @Nullable String externalId) {
        public static LinkFilter tagged(String tag) {
            return new LinkFilter(null, List.of(tag), null, null, null, null);
        }
    }

    record MatchCount(long links) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Schema(examples = "{\"filter\": {\"tags\": [\"print\"]}, \"action\": \"edit\", \"addTags\": [\"spring\"]}")
    record NewLinkJob(
            @Schema(required = true) @Nullable LinkFilter filter,

            @Schema(
                    required = true,
                    enumeration = {"edit", "disable", "enable", "expire", "delete"})
            @Nullable
            String action,

            @Schema(description = "For edit: as in the edit of one link.", implementation = LinkPatch.class) @Nullable
            JsonNode set,

            @Schema(description = "For edit.") @Nullable List<String> addTags,

            @Schema(description = "For edit, in any letter case.") @Nullable
            List<String> removeTags) {}

    record LinkJob(
            UUID id,
            String action,

            @Schema(enumeration = {"running", "done", "failed"})
            String state,

            long total,
            long processed,
            long changed,

            @Schema(description = "Links that could not take the change, such as those taken down.")
            long refused,

            @Schema(description = "Why it failed, or else why the first link refused.", nullable = true) @Nullable
            String detail,

            Instant createdAt,
            @Schema(nullable = true) @Nullable Instant finishedAt) {}

    record LinkJobList(List<LinkJob> jobs) {}
}
