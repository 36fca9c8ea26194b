package io.waymark.console.moderation;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import io.waymark.contract.abuse.ModerationApi;
import io.waymark.contract.abuse.ModerationApi.Decision;
import io.waymark.contract.abuse.ModerationApi.Inspection;
import io.waymark.contract.abuse.ModerationApi.NewSweep;
import io.waymark.contract.abuse.ModerationApi.Sweep;
import io.waymark.contract.abuse.ModerationApi.SweepPreview;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.PastedLink;
import io.waymark.core.url.PathSegment;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports and appeals, and the takedowns that answer them. */
@Path("/moderation")
public class QueueResource {
    private final Api api;
    private final Screen screen;

    QueueResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    @Path("/queue")
    public Response queue() {
        return screen.page("moderation/queue")
                .with("queue", api.of(ModerationApi.class).queue(50))
                .show();
    }

    @POST
    @Path("/links/{domain}/{code}")
    public Response decide(String domain, String code, Form form) {
        ModerationApi moderation = api.of(ModerationApi.class);
        Decision decision = new Decision(form.optional("reason"), form.has("seen") ? form.all("seen") : null);
        try {
            return switch (form.required("action")) {
                case "disable" ->
                    screen.doneWithUndo(
                            "/moderation/links/" + PathSegment.encode(domain) + "/" + PathSegment.encode(code)
                                    + "/undo",
                            "%s is disabled.",
                            moderation.disable(domain, code, decision).code());
                case "restore" -> restored(moderation.restore(domain, code, decision));
                case "dismiss" ->
                    screen.done(
                            "The case of %s is dismissed.",
                            moderation.dismiss(domain, code, decision).code());
                default -> throw new NotFoundException();
            };
        } catch (ProblemException refused) {
            if (refused.problem().status() != 409) {
                throw refused;
            }
            // The page is drawn again, with the link as it is now.
            return screen.done(
                    "Nothing was decided. %s",
                    screen.wording().explain(refused.problem().detail()));
        }
    }

    @POST
    @Path("/links/{domain}/{code}/undo")
    public Response undo(String domain, String code) {
        return restored(api.of(ModerationApi.class).restore(domain, code, new Decision(null, null)));
    }

    private Response restored(ModerationApi.ModeratedLink link) {
        return link.status().equals("active")
                ? screen.done("%s is restored.", link.code())
                : screen.done(
                        "The link still doesn’t open. Its status is: %s.",
                        screen.wording().word(link.status()));
    }

    /** A bare code is on the default domain. The mark that asks for a preview may be part of a code, or not. */
    private @Nullable Inspection lookUp(String pasted) {
        ShortUrl link = PastedLink.hasHost(pasted)
                ? ShortUrl.parse("shortUrl", pasted)
                : new ShortUrl(
                        api.anonymous(InstallationApi.class).publicPolicy().defaultDomain(), pasted);
        try {
            return api.of(ModerationApi.class).inspect(link.domain(), link.code());
        } catch (ProblemException refused) {
            if (refused.problem().status() != 404 && refused.problem().field() == null) {
                throw refused;
            }
            return pasted.matches("(?s).*[^+]\\+") ? lookUp(pasted.substring(0, pasted.length() - 1)) : null;
        }
    }

    @GET
    @Path("/takedowns")
    public Response takedowns() {
        Inspection found = null;
        try {
            found = screen.query().has("shortUrl") ? lookUp(screen.query().text("shortUrl")) : null;
        } catch (InvalidInputException notALink) {
            // The field says that there is no such link.
        }
        List<Sweep> sweeps = api.of(ModerationApi.class).sweeps().sweeps();
        return screen.page("moderation/takedowns")
                .with("found", found)
                .with(
                        "toHost",
                        screen.query().has("linksTo")
                                ? api.of(ModerationApi.class)
                                        .linksTo(
                                                screen.query().text("linksTo"),
                                                screen.query().optional("cursor"))
                                : null)
                .with("sweeps", sweeps)
                .with("running", !sweeps.stream().allMatch(Sweep::done))
                .show();
    }

    @POST
    @Path("/sweeps")
    public Response sweep(Form form) {
        Sweep sweep = api.of(ModerationApi.class)
                .startSweep(new NewSweep(
                        form.optional("action"),
                        form.optional("host"),
                        form.optional("workspace"),
                        form.optional("reason"),
                        null));
        return sweep.done()
                ? screen.done("Changed %s.", screen.wording().count(sweep.changed(), "%s link", "%s links"))
                : screen.done("Started. The progress is under Takedowns.");
    }

    @POST
    @Path("/sweeps/dry-run")
    public Response dryRun(Form form) {
        return screen.part("moderation/dryRun")
                .with("disabling", preview("disable", form))
                .with("restoring", preview("restore", form))
                .show();
    }

    private SweepPreview preview(String action, Form form) {
        return api.of(ModerationApi.class)
                .previewSweep(
                        new NewSweep(action, form.optional("host"), form.optional("workspace"), null, null), null);
    }

    @GET
    @Path("/audit")
    public Response audit() {
        return screen.page("moderation/audit")
                .with(
                        "page",
                        api.of(ModerationApi.class)
                                .audit(
                                        screen.query().optional("subject"),
                                        screen.query().optional("cursor"),
                                        50))
                .show();
    }
}
