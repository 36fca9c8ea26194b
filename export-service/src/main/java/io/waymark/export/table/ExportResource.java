package io.waymark.export.table;

import com.google.common.base.Throwables;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.download.Downloads;
import io.waymark.archive.table.ExportFormat;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.url.DomainName;
import io.waymark.export.mapping.Installation;
import io.waymark.export.mapping.LinkTable;
import io.waymark.export.mapping.Scope;
import io.waymark.platform.Site;
import io.waymark.platform.http.Responses;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.time.Clock;
import java.util.Arrays;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Streams links as CSV or JSON Lines. */
@Path("/api/v1/exports/links")
@Tag(name = "Exports")
public class ExportResource {
    private static final Logger LOG = Logger.getLogger(ExportResource.class);

    private final LinkTable table;
    private final Installation installation;

    private final CurrentCaller current;
    private final Site site;
    private final Clock clock;

    ExportResource(LinkTable table, Installation installation, CurrentCaller current, Site site, Clock clock) {

        this.table = table;
        this.installation = installation;

        this.current = current;
        this.site = site;
        this.clock = clock;
    }

    @GET
    @Requires(Permission.READ)
    @Operation(
            operationId = "exportLinks",
            summary = "Download links, tombstones included",
            description =
                    "Only the last link has a value in `endOfExport`: the number of links. A file without it was cut off.")
    @APIResponse(
            responseCode = "200",
            description = "The links, by domain and code",
            content = {
                @Content(
                        mediaType = "text/csv",
                        example =
                                "domain,code,url,status,endOfExport\r\ngo.example,docs,https://example.org/,active,1\r\n"),
                @Content(mediaType = "application/x-ndjson")
            })
    public Response export(
            @RestQuery @DefaultValue("csv") @Parameter(description = "`csv` or `jsonl`") String format,
            @RestQuery @Parameter(description = "Only links on this domain") @Nullable String domain,
            @RestQuery
                    @DefaultValue("false")
                    @Parameter(description = "`true` for every workspace's links; operators only")
                    String all,
            @Context RoutingContext request) {
        ExportFormat chosen = formatOf(format);
        Scope scope = scopeOf(domain, all);
        // While a problem can still be sent: after the first byte, a fault can only cut the connection.
        installation.codeLength();
        StreamingOutput body = out -> {
            try {
                chosen.write(table.rows(scope), site::shortUrl, clock.instant(), out);
            } catch (IOException | RuntimeException failure) {
                LOG.warnf("An export was cut off: %s", Throwables.getRootCause(failure));
                Responses.abort(request.request());
                throw new IOException("The export was cut off.", failure);
            }
        };
        return Downloads.attachment(body, chosen.mediaType(), "links." + chosen.extension())
                .build();
    }

    private static ExportFormat formatOf(String format) {
        return Arrays.stream(ExportFormat.values())
                .filter(known -> known.extension().equalsIgnoreCase(format))
                .findFirst()
                .orElseThrow(() ->
                        new BadParameterException("format", "'" + format + "' is not a format. Use csv or jsonl."));
    }

    private Scope scopeOf(@Nullable String domain, String all) {
        if (!all.equals("true") && !all.equals("false")) {
            throw new BadParameterException("all", "Use true or false.");
        }
        String name = domain == null ? null : DomainName.normalize(domain);
        if (all.equals("false")) {
            return new Scope(current.get().workspace(), name);
        }
        current.get().require(Permission.OPERATE);
        return new Scope(null, name);
    }
}
