package io.waymark.console.home;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiCall;
import io.waymark.console.api.ApiProblem;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import io.waymark.console.viewer.Viewer;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The front page and, where the policy allows it, creation without a login. */
@Path("/")
public class HomeResource {
    private final Api api;
    private final Screen screen;
    private final Viewer viewer;

    HomeResource(Api api, Screen screen, Viewer viewer) {
        this.api = api;
        this.screen = screen;
        this.viewer = viewer;
    }

    @GET
    public Response welcome() {
        if (viewer.isSignedIn()) {
            return toLinks();
        }
        return screen.page("home/welcome")
                .with("policy", api.anonymouslyAt("policy", "public").get())
                .show();
    }

    /** The identity provider's way back. The login itself is complete before this runs. */
    @GET
    @Path("/signed-in")
    public Response toLinks() {
        return Response.status(303).header("Location", "/links").build();
    }

    @GET
    @Path("/favicon.ico")
    public Response icon() {
        return Response.status(303).header("Location", "/assets/mark.svg").build();
    }

    @POST
    @Path("/anonymous/links")
    public Response shorten(Form form) {
        JsonNode link = api.anonymouslyAt("links").post(Map.of("url", form.required("url")));
        return screen.part("home/made")
                .with("link", link)
                .with("qr", qrImage(link))
                .show();
    }

    /** Inline, because fetching it takes the link's secret, which belongs in no URL. The secret must show even without it. */
    private @Nullable String qrImage(JsonNode link) {
        ApiCall qr = api.anonymouslyAt(
                        "links", link.path("domain").asText(), link.path("code").asText(), "qr")
                .bearing(link.path("secret").asText())
                .query("format", "png");
        try (InputStream image = qr.open().body()) {
            return "data:image/png;base64," + Base64.getEncoder().encodeToString(image.readAllBytes());
        } catch (ApiProblem | IOException unavailable) {
            return null;
        }
    }

    @POST
    @Path("/anonymous/deletions")
    public Response delete(Form form) {
        ShortUrl link = ShortUrl.read(form, "shortUrl");
        api.anonymouslyAt("links", link.domain(), link.code())
                .bearing(form.required("secret"))
                .delete();
        return screen.done("The link is deleted.");
    }
}
