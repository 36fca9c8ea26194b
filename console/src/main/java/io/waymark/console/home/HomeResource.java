package io.waymark.console.home;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import io.waymark.console.viewer.Viewer;
import io.waymark.console.wording.ReadableUrl;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.link.AnonymousLinksApi;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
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
            return Response.status(303).header("Location", "/links").build();
        }
        InstallationApi.PublicPolicy policy =
                api.anonymous(InstallationApi.class).publicPolicy();
        return screen.page("home/welcome")
                .with("policy", policy)
                .with("dates", policy.sunsetDates().entrySet())
                .show();
    }

    @GET
    @Path("/favicon.ico")
    public Response icon() {
        return Response.status(303).header("Location", "/assets/mark.svg").build();
    }

    @POST
    @Path("/anonymous/links")
    public Response shorten(Form form) {
        LinkView link = api.anonymous(AnonymousLinksApi.class)
                .create(NewLinkBuilder.builder().url(form.required("url")).build());
        return screen.part("home/made")
                .with("link", link)
                .with("qr", qrImage(link))
                .show();
    }

    /** Inline, because fetching it takes the link's secret, which belongs in no URL. The secret must show even without it. */
    private @Nullable String qrImage(LinkView link) {
        try (InputStream image = api.anonymous(AnonymousLinksApi.class)
                .qrCode(link.domain(), link.code(), "png", "Bearer " + link.secret())) {
            return "data:image/png;base64," + Base64.getEncoder().encodeToString(image.readAllBytes());
        } catch (ProblemException | IOException unavailable) {
            return null;
        }
    }

    @POST
    @Path("/anonymous/deletions")
    public Response changeOrDelete(Form form) {
        ShortUrl link = ShortUrl.read(form, "shortUrl");
        String bearer = "Bearer " + form.required("secret");
        InvalidInputException wrong = new InvalidInputException(
                "secret", "This is not that link’s secret. Check that both were copied whole.");
        if (!CharMatcher.inRange(' ', '~').matchesAllOf(bearer)) {
            throw wrong;
        }
        AnonymousLinksApi links = api.anonymous(AnonymousLinksApi.class);
        try {
            if (form.text("action").equals("change")) {
                return screen.done(
                        "The link now leads to %s",
                        ReadableUrl.of(Strings.nullToEmpty(links.edit(
                                        link.domain(),
                                        link.code(),
                                        bearer,
                                        LinkPatchBuilder.builder()
                                                .url(form.required("url"))
                                                .build())
                                .url())));
            }
            links.delete(link.domain(), link.code(), bearer);
            return screen.done("The link is deleted.");
        } catch (ProblemException refused) {
            throw refused.problem().status() == 401 || refused.problem().status() == 404 ? wrong : refused;
        }
    }
}
