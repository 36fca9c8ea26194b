package io.waymark.contract.link;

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
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Links that are made with no login, and managed with the secret that came with them. */
@Path("/api/v1/links")
@Consumes(MediaType.APPLICATION_JSON)
public interface AnonymousLinksApi {
    @POST
    LinkView create(NewLink link);

    @GET
    @Path("{domain}/{code}/qr")
    InputStream qrCode(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @QueryParam("format") @Nullable String format,
            @HeaderParam("Authorization") String bearerSecret);

    @PATCH
    @Path("{domain}/{code}")
    LinkView edit(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam("Authorization") String bearerSecret,
            LinkPatch changes);

    @DELETE
    @Path("{domain}/{code}")
    void delete(
            @PathParam("domain") String domain,
            @PathParam("code") String code,
            @HeaderParam("Authorization") String bearerSecret);
}
