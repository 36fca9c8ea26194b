package io.waymark.export.archive;

import static java.util.Objects.requireNonNullElse;

import io.waymark.api.access.Caller;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.download.Downloads;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.contract.access.Permission;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.archive.ArchivesApi.ArchiveList;
import io.waymark.contract.archive.ArchivesApi.KeptArchive;
import io.waymark.contract.archive.ArchivesApi.NewArchive;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.SunsetStage;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import io.waymark.export.mapping.Installation;
import io.waymark.export.mapping.Scope;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/archives")
@Requires(Permission.OPERATE)
@Tag(name = "Archives")
public class ArchiveResource {
    private static final String ZIP = "application/zip";

    private final Archives archives;
    private final ArchiveMaker maker;
    private final Jobs jobs;
    private final Installation installation;
    private final CurrentCaller current;

    ArchiveResource(
            Archives archives, ArchiveMaker maker, Jobs jobs, Installation installation, CurrentCaller current) {
        this.archives = archives;
        this.maker = maker;
        this.jobs = jobs;
        this.installation = installation;
        this.current = current;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @Operation(operationId = "writeArchive", summary = "Write an archive and keep it")
    @APIResponse(responseCode = "202", description = "Queued")
    public KeptArchive write(@Nullable NewArchive request) {
        NewArchive asked = requireNonNullElse(request, new NewArchive(null, false, false));
        Format format = Format.parse(requireNonNullElse(asked.format(), "nginx"));
        return Archives.view(
                jobs.add(Archives.KIND, TargetOptions.standard(format, asked.allowPermanent(), asked.allowDropped())));
    }

    @GET
    @Operation(operationId = "listArchives", summary = "List the kept archives")
    public ArchiveList list() {
        return new ArchiveList(
                jobs.ofKind(Archives.KIND).stream().map(Archives::view).toList());
    }

    @GET
    @Path("{id}")
    @Operation(operationId = "getArchive", summary = "See how far an archive is")
    public KeptArchive get(@RestPath String id) {
        return Archives.view(jobs.find(Archives.KIND, id));
    }

    @DELETE
    @Path("{id}")
    @Operation(operationId = "deleteArchive", summary = "Delete a kept archive")
    public void delete(@RestPath String id) throws IOException {
        Job job = jobs.find(Archives.KIND, id);
        ProblemType.CONFLICT.throwIf(job.isOpen(), "The archive is still being written.");
        ProblemType.CONFLICT.throwIf(
                installation.sunset().stage().isAfter(SunsetStage.READ_ONLY)
                        && archives.newestComplete()
                                .filter(last -> last.id().equals(job.id()))
                                .isPresent(),
                "The sunset rests on this archive: it is the newest that can serve every link. Make another first.");
        archives.remove(job);
    }

    @GET
    @Path("{id}/download")
    @Operation(operationId = "downloadArchive", summary = "Download a kept archive")
    @APIResponse(responseCode = "200", description = "A ZIP file", content = @Content(mediaType = ZIP))
    public Response download(@RestPath String id) throws IOException {
        Job job = jobs.find(Archives.KIND, id);
        ProblemType.CONFLICT.throwIf(
                !job.isDone(), "The archive is not written: " + requireNonNullElse(job.error(), "try again shortly."));
        return Downloads.attachment(archives.open(job), ZIP, Archives.fileName(job))
                .header("Content-Length", Archives.view(job).bytes())
                .build();
    }

    @GET
    @Path("current")
    @Requires(Permission.READ)
    @Operation(
            operationId = "downloadCurrentArchive",
            summary = "Download an archive made now, or one domain's hand-over bundle",
            description = "A domain's workspace may fetch its bundle. Anything else is for operators.")
    @APIResponse(responseCode = "200", description = "A ZIP file", content = @Content(mediaType = ZIP))
    public Response current(
            @RestQuery @DefaultValue("nginx") @Parameter(description = ArchivesApi.FORMATS) String format,
            @RestQuery @Nullable String domain,
            @RestQuery boolean allowPermanent,
            @RestQuery boolean allowDropped)
            throws IOException {
        TargetOptions options = TargetOptions.standard(Format.parse(format), allowPermanent, allowDropped);
        Scope scope = scopeOf(domain);
        try (ArchiveMaker.Packed packed = maker.make(scope, options)) {
            // The open file outlives its name, so nothing is left behind however the download ends.
            File zip = packed.zip().toFile();
            return Downloads.attachment(
                            new FileInputStream(zip), ZIP, requireNonNullElse(scope.domain(), "waymark") + ".zip")
                    .header("Content-Length", zip.length())
                    .build();
        }
    }

    /** A customer's bundle never has another workspace's links, such as those of the domain's earlier owner. */
    private Scope scopeOf(@Nullable String name) {
        Caller caller = current.get();
        if (name == null) {
            caller.require(Permission.OPERATE);
            return Scope.ALL;
        }
        ArchivedSite.Domain domain = installation
                .domain(name)
                .filter(known ->
                        caller.may(Permission.OPERATE) || caller.workspace().equals(known.workspace()))
                .orElseThrow(() -> ProblemType.NOT_FOUND
                        .with("This workspace has no such domain of its own.")
                        .exception());
        return new Scope(domain.workspace(), domain.name());
    }
}
