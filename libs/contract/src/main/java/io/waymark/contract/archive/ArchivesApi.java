package io.waymark.contract.archive;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.waymark.contract.http.Deadline;
import io.waymark.core.link.ArchivedLink;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Static archives, and restoring from one. */
@Path("/api/v1")
@Consumes(MediaType.APPLICATION_JSON)
public interface ArchivesApi {
    String FORMATS = "nginx, caddy, s3, cloudflare, cloudflare-pages, netlify, beacon or table";

    @GET
    @Path("archives")
    ArchiveList list();

    @POST
    @Path("archives")
    KeptArchive write(NewArchive archive);

    @GET
    @Path("archives/{id}")
    KeptArchive get(@PathParam("id") String id);

    @DELETE
    @Path("archives/{id}")
    void delete(@PathParam("id") String id);

    @GET
    @Path("archives/{id}/download")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream download(@PathParam("id") String id);

    @GET
    @Path("archives/current")
    @Deadline(seconds = Deadline.TRANSFER)
    InputStream current(@QueryParam("format") @Nullable String format, @QueryParam("domain") @Nullable String domain);

    @POST
    @Path("restores")
    RestoreStarted startRestore(RestoreStart site);

    @POST
    @Path("restores/links")
    @Deadline(seconds = 60)
    RestoredLinks restoreLinks(RestoreRows rows);

    /** From the manifest's {@code site}. */
    @Schema(examples = "{\"codeLength\": 7, \"domains\": []}")
    record RestoreStart(
            @Schema(examples = "7") int codeLength,
            @Nullable List<RestoredDomain> domains) {}

    /** A null workspace means that all may use the domain. */
    record RestoredDomain(
            String name,
            @Nullable String workspace,
            @Nullable String homeUrl,
            @Nullable String notFoundUrl) {}

    /** The length of generated codes from now on. */
    record RestoreStarted(int codeLength) {}

    /** Lines of the archive's table. */
    @Schema(examples = "{\"links\": []}")
    record RestoreRows(
            @JsonDeserialize(using = FewRows.class) @Nullable
            List<ArchivedLink> links) {}

    /**
     * What became of the rows.
     *
     * @param withdrawn were there, and have now been wiped or taken down as in the archive
     * @param conflicts codes that another link has taken since, which is left alone
     */
    record RestoredLinks(long restored, long withdrawn, long unchanged, List<String> conflicts) {}

    /**
     * An archive that the service keeps, or is yet to write.
     *
     * @param differences how its target answers otherwise than the live service, for some links
     * @param notes the same, for all links
     */
    record KeptArchive(
            UUID id,
            JobState state,

            @Schema(examples = "nginx") String format,

            Instant requestedAt,
            @Nullable Instant finishedAt,
            long links,
            long bytes,
            List<DifferenceCount> differences,
            List<String> notes,
            @Nullable String error)
            implements ExportJob {}

    /** How many links differ in one way. */
    @Schema(name = "Count")
    record DifferenceCount(String kind, long links, String effect) {}

    /** An archive to write. */
    record NewArchive(
            @Schema(description = FORMATS + "; nginx by default", examples = "nginx") @Nullable
            String format,

            @Schema(description = "Accepts redirects that browsers keep with no time limit")
            boolean allowPermanent,

            @Schema(description = "Accepts that links which the format can't hold stop working")
            boolean allowDropped) {}

    /** Newest first. */
    record ArchiveList(List<KeptArchive> archives) {}
}
