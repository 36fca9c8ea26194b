package io.waymark.console.link;

import com.google.common.collect.Lists;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.page.Takedowns;
import io.waymark.console.stats.StatsPanel;
import io.waymark.contract.abuse.ModerationApi;
import io.waymark.contract.abuse.ModerationApi.NewAppeal;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.LinksApi.DestinationChange;
import io.waymark.contract.link.Trial;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.routing.Browser;
import io.waymark.core.routing.Device;
import io.waymark.core.url.PathSegment;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;

/** One link's page, and the changes that are made on it. */
@Path("/links/{domain}/{code}")
public class LinkResource {
    private final Api api;
    private final Screen screen;
    private final StatsPanel stats;
    private final ChangeDeadline deadline;

    LinkResource(Api api, Screen screen, StatsPanel stats, ChangeDeadline deadline) {
        this.api = api;
        this.screen = screen;
        this.stats = stats;
        this.deadline = deadline;
    }

    @GET
    public Response show(String domain, String code) {
        LinkView link = screen.inAnyWorkspace(() -> api.of(LinksApi.class).get(domain, code));
        List<DestinationChange> history = link.url() == null
                ? List.of()
                : api.of(LinksApi.class).history(domain, code).changes();
        return screen.page("link/link")
                .with("link", link)
                .with("tags", LinkForm.tagsAsShown(link))
                .with("rules", RoutingForm.shown(link, screen.wording().zone()))
                .with("utm", UtmTags.of(link.url()))
                .with("appeal", Takedowns.takenDown(link) ? appealOf(link) : "")
                .with("devices", Device.ALL)
                .with("browsers", Browser.ALL)
                .with("history", Lists.reverse(history))
                .with("policy", api.of(InstallationApi.class).policy())
                .show();
    }

    /** The page must show while the abuse service is down. */
    private String appealOf(LinkView link) {
        try {
            return api.of(ModerationApi.class)
                    .appealOf(link.domain(), link.code())
                    .state();
        } catch (ProblemException unavailable) {
            return "";
        }
    }

    @GET
    @Path("/stats")
    public Response stats(String domain, String code) {
        return stats.ofLink(domain, code);
    }

    @GET
    @Path("/qr.svg")
    public Response qrImage(String domain, String code) {
        return screen.svg(api.of(LinksApi.class).qrCode(domain, code, "svg", 512, true));
    }

    @GET
    @Path("/qr.png")
    public Response qrDownload(String domain, String code) {
        return screen.download(
                api.of(LinksApi.class).qrCode(domain, code, "png", 1024, true), code.replace('/', '-') + ".png");
    }

    @POST
    public Response edit(String domain, String code, Form form) {
        LinksApi links = api.of(LinksApi.class);
        MergePatch<LinkPatch> changes = new LinkForm(form, screen.wording().zone()).changesTo(links.get(domain, code));
        String version = form.required("version");
        return String.valueOf(links.edit(domain, code, "\"" + PathSegment.encode(version) + "\"", changes)
                                .version())
                        .equals(version)
                ? screen.done("Saved. Nothing was different.")
                : screen.done("Saved. Everyone gets the change by %s.", deadline.fromNow());
    }

    @GET
    @Path("/try")
    public Response tryOut(String domain, String code) {
        Form form = screen.query();
        Trial visitor = new Trial(
                form.optional("device"),
                form.optional("browser"),
                form.optional("language"),
                form.optional("country"),
                form.optional("city"),
                form.optional("address"),
                form.optional("query"),
                form.optionalTime("at", screen.wording().zone()));
        return screen.part("link/tried")
                .with("result", api.of(LinksApi.class).tryOut(domain, code, visitor))
                .show();
    }

    @POST
    @Path("/disable")
    public Response disable(String domain, String code) {
        api.of(LinksApi.class).disable(domain, code);
        return screen.done("Disabled. It stops for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/enable")
    public Response enable(String domain, String code) {
        LinkView link = api.of(LinksApi.class).enable(domain, code);
        if (!link.status().equals("active")) {
            return screen.done(
                    "The link still doesn’t open. Its status is: %s.",
                    screen.wording().word(link.status()));
        }
        return Objects.equals(link.clicksLeft(), 0L)
                ? screen.done("Enabled, but it has no clicks left.")
                : screen.done("Enabled. It works for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/delete")
    public Response delete(String domain, String code) {
        api.of(LinksApi.class).delete(domain, code);
        return screen.doneAt("/links", "Deleted. It stops for everyone by %s.", deadline.fromNow());
    }

    @POST
    @Path("/appeal")
    public Response appeal(String domain, String code, Form form) {
        api.of(ModerationApi.class).appeal(new NewAppeal(domain, code, form.required("message")));
        return screen.done("Your appeal is with the moderators.");
    }
}
