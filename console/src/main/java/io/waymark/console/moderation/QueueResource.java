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
import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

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
        Decision decision = new Decision(form.optional("reason"));
        return switch (form.required("action")) {
            case "disable" ->
                screen.done(
                        "%s is disabled.",
                        moderation.disable(domain, code, decision).code());
            case "restore" ->
                screen.done(
                        "%s is restored.",
                        moderation.restore(domain, code, decision).code());
            case "dismiss" ->
                screen.done(
                        "The case of %s is dismissed.",
                        moderation.dismiss(domain, code, decision).code());
            default -> throw new NotFoundException();
        };
    }

    @GET
    @Path("/takedowns")
    public Response takedowns() {
        Inspection found = null;
        if (screen.query().has("shortUrl")) {
            ShortUrl link = ShortUrl.read(screen.query(), "shortUrl");
            found = api.of(ModerationApi.class).inspect(link.domain(), link.code());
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
