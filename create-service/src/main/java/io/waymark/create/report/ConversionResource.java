package io.waymark.create.report;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.stats.ConversionsApi.Conversion;
import io.waymark.contract.stats.ConversionsApi.NewConversion;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/conversions")
@Tag(name = "Conversions")
@Requires(Permission.CREATE)
public class ConversionResource {
    private final CurrentCaller current;
    private final ReportConversion report;

    ConversionResource(CurrentCaller current, ReportConversion report) {
        this.current = current;
        this.report = report;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "reportConversion",
            summary = "Report that a click led to something",
            description = "Repeat it after any timeout or 5xx.")
    @APIResponse(
            responseCode = "201",
            description = "Counted.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Conversion.class)))
    @APIResponse(
            responseCode = "200",
            description = "It was counted before.",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = Conversion.class)))
    public RestResponse<Conversion> create(@Nullable NewConversion conversion) {
        Conversion counted = report.of(current.get(), StrictJson.requireBody(conversion));
        return RestResponse.status(counted.repeat() ? RestResponse.Status.OK : RestResponse.Status.CREATED, counted);
    }
}
