package io.waymark.console.viewer;

import io.waymark.console.form.Form;
import io.waymark.core.url.PathSegment;
import io.waymark.platform.Site;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.time.Duration;

/** Remembers the viewer's choices in their browser. */
@Path("/preferences")
public class PreferenceResource {
    private static final int A_YEAR = (int) Duration.ofDays(365).toSeconds();

    private final Site site;

    PreferenceResource(Site site) {
        this.site = site;
    }

    @POST
    @Path("/language")
    public Response language(Form form) {
        return remember(Viewer.LANGUAGE_COOKIE, form.text("language"))
                .header("HX-Refresh", "true")
                .build();
    }

    @POST
    @Path("/workspace")
    public Response workspace(Form form) {
        return enter(form.text("workspace"), "/links");
    }

    /** Switches the workspace, and sends the browser to a page of it. */
    public Response enter(String workspace, String page) {
        return remember(Viewer.WORKSPACE_COOKIE, workspace)
                .header("HX-Redirect", page)
                .build();
    }

    private Response.ResponseBuilder remember(String name, String value) {
        return Response.noContent()
                .cookie(new NewCookie.Builder(name)
                        .value(PathSegment.encode(value))
                        .path("/")
                        .maxAge(A_YEAR)
                        .httpOnly(true)
                        .secure(site.consoleUrl().startsWith("https:"))
                        .sameSite(NewCookie.SameSite.LAX)
                        .build());
    }
}
