package io.waymark.abuse.report;

import io.vertx.core.http.HttpServerRequest;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import io.waymark.pages.Language;
import io.waymark.pages.Page;
import io.waymark.pages.Pages;
import io.waymark.platform.ClientAddress;
import io.waymark.platform.SiteSettings;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse/reports")
@Tag(name = "Reports")
@Requires(Permission.ANYONE)
public class ReportResource {
    public record NewReport(
            @Schema(required = true, examples = "$SHORT_URL") @Nullable
            String shortUrl,

            @Schema(required = true, examples = "It asks for my bank password.") @Nullable
            String reason) {}

    public record Received(String status) {}

    private final Reports reports;
    private final ClientAddress clients;
    private final Pages pages;

    ReportResource(Reports reports, ClientAddress clients, SiteSettings settings) {
        this.reports = reports;
        this.clients = clients;
        this.pages = new Pages(settings.pagesDir().orElse(null));
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(202)
    @APIResponse(responseCode = "202", description = "Received. The answer is the same whether or not the link exists.")
    @Operation(
            operationId = "reportLink",
            summary = "Report a harmful link",
            description = "Needs no login. The same fields may be sent as a form, which is answered with a page.")
    public Received report(@Nullable NewReport body, @Context HttpServerRequest request) {
        NewReport report = StrictJson.requireBody(body);
        reports.take(report.shortUrl(), report.reason(), clients.of(request));
        return new Received("received");
    }

    /** The form on a link's preview page. */
    @POST
    @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
    @Operation(hidden = true)
    public Response reportByForm(
            @RestForm @Nullable String shortUrl,
            @RestForm @Nullable String reason,
            @Context HttpServerRequest request) {
        try {
            reports.take(shortUrl, reason, clients.of(request));
            return page(202, Page.REPORTED, request).build();
        } catch (InvalidInputException invalid) {
            return page(422, Page.REPORT_INCOMPLETE, request).build();
        } catch (ProblemException tooMany) {
            return page(429, Page.TOO_MANY_REPORTS, request)
                    .header("Retry-After", 60)
                    .build();
        }
    }

    private Response.ResponseBuilder page(int status, Page page, HttpServerRequest request) {
        return Response.status(status)
                .type("text/html;charset=UTF-8")
                .header("Cache-Control", "no-store")
                .header("Content-Security-Policy", pages.contentSecurityPolicy(null))
                .entity(pages.render(page, Language.accepted(request.getHeader("Accept-Language"))));
    }
}
