package io.waymark.create.importing;

import com.google.common.base.Strings;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.admission.SpooledBody;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.ImportReport;
import io.waymark.create.workspace.CreationPolicy;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.links.Cells;
import io.waymark.tabular.links.Dates;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.LinkSource;
import io.waymark.tabular.links.Placement;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/imports")
@Tag(name = "Imports")
public class ImportResource {
    private static final String CSV = "text/csv";
    private static final String JSON_LINES = "application/x-ndjson";

    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    private static final String SQL = "application/sql";

    private final ImportLinks importLinks;
    private final CreationPolicy creators;
    private final CurrentCaller caller;

    ImportResource(ImportLinks importLinks, CreationPolicy creators, CurrentCaller caller) {
        this.importLinks = importLinks;
        this.creators = creators;
        this.caller = caller;
    }

    @POST
    @Consumes({
        CSV,
        JSON_LINES,
        "application/jsonl",
        MediaType.APPLICATION_JSON,
        XLSX,
        SQL,
        MediaType.APPLICATION_OCTET_STREAM
    })
    @Produces(MediaType.APPLICATION_JSON)
    @Requires(Permission.CREATE)
    @Operation(
            operationId = "importLinks",
            summary = "Import links with their codes, from another shortener or an export")
    @RequestBody(
            content = {
                @Content(
                        mediaType = CSV,
                        schema = @Schema(type = SchemaType.STRING),
                        example = "url,code\nhttps://example.com/spring-sale,spring\n"),
                @Content(mediaType = JSON_LINES, schema = @Schema(type = SchemaType.STRING)),
                @Content(
                        mediaType = MediaType.APPLICATION_OCTET_STREAM,
                        schema =
                                @Schema(
                                        type = SchemaType.STRING,
                                        format = "binary",
                                        description = "An Excel workbook, a JSON list or a dump of YOURLS."))
            })
    public ImportReport importLinks(
            @Parameter(
                            description =
                                    "Puts every row on this domain. With example.org/s, a bare code goes below that folder.")
                    @RestQuery
                    @Nullable
                    String domain,
            @Parameter(
                            description = "Reports what would happen, and changes nothing.",
                            schema = @Schema(type = SchemaType.BOOLEAN))
                    @RestQuery
                    @Nullable
                    String dryRun,
            @Parameter(description = "Names the file's columns.", example = "url:Landing page,code:Name")
                    @RestQuery
                    @Nullable
                    String columns,
            @Parameter(description = "How to read 01/02/2024: dmy or mdy.") @RestQuery @Nullable String dateOrder,
            @Parameter(description = "The shortener that wrote the file, if its column names don't say.")
                    @RestQuery
                    @Nullable
                    String source,
            @Parameter(description = "Overrides the source's case rule.", schema = @Schema(type = SchemaType.BOOLEAN))
                    @RestQuery
                    @Nullable
                    String caseSensitive,
            @Parameter(
                            description = "Lets in links that lead to another shortener. For operators.",
                            schema = @Schema(type = SchemaType.BOOLEAN))
                    @RestQuery
                    @Nullable
                    String allowShorteners,
            @Context HttpHeaders headers,
            @Context RoutingContext http)
            throws IOException {
        creators.require(caller.get());
        ImportOptions options = new ImportOptions(
                Placement.parse(domain),
                source == null || source.isEmpty() ? null : LinkSource.parse(source),
                Cells.flag("caseSensitive", Strings.nullToEmpty(caseSensitive)).orElse(null),
                Dates.Order.parse(Strings.nullToEmpty(dateOrder)),
                Cells.flag("allowShorteners", Strings.nullToEmpty(allowShorteners))
                        .orElse(false),
                Cells.flag("dryRun", Strings.nullToEmpty(dryRun)).orElse(false));
        if (options.allowShorteners()) {
            caller.get().require(Permission.OPERATE);
        }
        var file = SpooledBody.of(http).file();
        MediaType type = headers.getMediaType();
        // No links, or a broken first line, don't look like JSON.
        FileKind kind = type != null && type.getSubtype().matches("x-ndjson|jsonl") ? FileKind.JSON : FileKind.of(file);
        return importLinks.from(caller.get(), new LinkFile(file, kind, ImportField.parseMap(columns)), options);
    }
}
