package io.waymark.analytics.accesslog;

import io.waymark.analytics.link.LinkDirectory;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.StatsApi.AccessLogReport;
import io.waymark.core.accesslog.LogFormat;
import io.waymark.core.input.Input;
import io.waymark.core.policy.Plan;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/access-logs")
@Requires(Permission.OPERATE)
@Tag(name = "Stats")
public class AccessLogResource {
    private final LogImport logs;
    private final LinkDirectory directory;
    private final Plan plan;

    AccessLogResource(LogImport logs, LinkDirectory directory, Plan plan) {
        this.logs = logs;
        this.directory = directory;
        this.plan = plan;
    }

    @POST
    @Consumes(MediaType.WILDCARD)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "countAccessLog",
            summary = "Count the clicks in a CDN's or a static archive's access log",
            description = "The body is the file, plain or gzipped. A line that was sent before is not counted again.")
    @RequestBody(content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    public AccessLogReport count(
            @RestQuery
                    @Parameter(
                            description = "json, nginx (its combined log), caddy, cloudfront, s3 or cloudflare.",
                            example = "json")
                    @Nullable
                    String format,
            @RestQuery @Parameter(description = "The short domain of every line, instead of its host.") @Nullable
                    String domain,
            @RestQuery
                    @Parameter(description = "What is behind the server: waymark or archive.", example = "waymark")
                    @Nullable
                    String origin,
            InputStream body)
            throws IOException {
        ProblemType.CONFLICT.throwIf(!plan.recordsClicks(), "The click policy is none, so no click is counted.");
        LogImport.Source source = new LogImport.Source(
                LogFormat.parse(format == null || format.isEmpty() ? "json" : format),
                domain == null || domain.isEmpty() ? null : directory.domainOf(domain),
                Input.parameter("origin", origin).choice("waymark", "archive").equals("waymark"));
        return logs.read(body, source);
    }
}
