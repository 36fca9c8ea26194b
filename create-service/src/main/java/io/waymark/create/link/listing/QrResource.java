package io.waymark.create.link.listing;

import com.google.common.base.Ascii;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.core.click.QrMark;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.link.Link;
import io.waymark.create.link.OwnLinks;
import io.waymark.platform.Site;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** A link's short URL as a QR code. */
@Path("/api/v1/links/{domain}/{code}/qr")
@Tag(name = "Links")
public class QrResource {
    private static final String SVG = "image/svg+xml";
    private static final String PNG = "image/png";
    private static final int SMALLEST = 64;
    private static final int LARGEST = 2_048;

    private final CurrentCaller current;
    private final OwnLinks own;
    private final Site site;

    QrResource(CurrentCaller current, OwnLinks own, Site site) {
        this.current = current;
        this.own = own;
        this.site = site;
    }

    @GET
    @Requires(value = Permission.READ, orLinkSecret = true)
    @Operation(operationId = "getLinkQrCode", summary = "Draw a link's QR code")
    @APIResponse(
            responseCode = "200",
            description = "The image.",
            content = {
                @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING, format = "binary")),
                @Content(mediaType = PNG, schema = @Schema(type = SchemaType.STRING, format = "binary"))
            })
    public Response draw(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @Parameter(description = "svg or png.") @QueryParam("format") @DefaultValue("svg") String format,
            @Parameter(description = "The side in pixels, 64 to 2048.") @QueryParam("size") @DefaultValue("512")
                    int size,
            @Parameter(
                            description =
                                    "Adds ?wm=qr to the short link, so that stats count its scans under the referrer qr-code.")
                    @QueryParam("marked")
                    boolean marked) {
        boolean png = Ascii.equalsIgnoreCase(format, "png");
        if (!png && !Ascii.equalsIgnoreCase(format, "svg")) {
            throw new BadParameterException("format", "Use svg or png.");
        }
        if (size < SMALLEST || size > LARGEST) {
            throw new BadParameterException("size", "Use " + SMALLEST + " to " + LARGEST + " pixels.");
        }
        Link link = own.require(current.get(), domain, code).await().indefinitely();
        QrCode qr = new QrCode(site.shortUrl(link.domain(), link.code()) + (marked ? "?" + QrMark.QUERY : ""));
        return Response.ok(png ? qr.png(size) : qr.svg(size), png ? PNG : SVG).build();
    }
}
