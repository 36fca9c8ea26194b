package io.waymark.console.sunset;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.archive.IdleRule;
import io.waymark.contract.archive.SunsetApi;
import io.waymark.contract.archive.SunsetApi.Announcement;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.archive.SunsetApi.RetirementRun;
import io.waymark.contract.archive.SunsetApi.StageChoice;
import io.waymark.contract.archive.SunsetApi.SunsetStatus;
import io.waymark.core.policy.SunsetStage;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Winding the service down: its stages, their dates, the domains' checklist and idle links. */
@Path("/operation/sunset")
public class SunsetResource {
    private static final List<String> STAGES =
            Stream.of(SunsetStage.values()).map(SunsetStage::spelling).toList();

    /** @param reachable whether the operator can move there in one step */
    public record Stage(String name, @Nullable Instant date, boolean current, boolean reachable, boolean ahead) {}

    private final Api api;
    private final Screen screen;

    SunsetResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        List<RetirementRun> retirements = api.of(SunsetApi.class).retirements().retirements();
        return screen.page("sunset/sunset")
                .with("stages", stages(api.of(SunsetApi.class).status()))
                .with("checklist", api.of(SunsetApi.class).checklist().domains())
                .with("retirements", retirements)
                .with(
                        "running",
                        retirements.stream().anyMatch(run -> run.state().isOpen()))
                .show();
    }

    @GET
    @Path("/stages/{stage}")
    public Response preview(String stage) {
        return screen.part("sunset/preview")
                .with("preview", api.of(SunsetApi.class).preview(stage))
                .show();
    }

    @POST
    @Path("/stages/{stage}")
    public Response move(String stage) {
        return screen.done(
                "The stage is now: %s.",
                screen.wording()
                        .word(api.of(SunsetApi.class)
                                .move(new StageChoice(stage))
                                .stage()));
    }

    @POST
    @Path("/dates")
    public Response announce(Form form) {
        Map<String, Instant> dates =
                STAGES.stream().filter(form::has).collect(Collectors.toMap(stage -> stage, stage -> time(form, stage)));
        api.of(SunsetApi.class).announce(new Announcement(dates));
        return screen.done("Saved.");
    }

    @POST
    @Path("/checklist/{domain}")
    public Response settle(String domain, Form form) {
        api.of(SunsetApi.class)
                .settle(
                        domain,
                        new ChecklistEntry(
                                form.optional("renewedBy"),
                                form.date("lapsesOn"),
                                form.date("repointBy"),
                                form.has("staysHere")));
        return screen.done("Saved.");
    }

    @POST
    @Path("/retirements")
    public Response retire(Form form) {
        api.of(SunsetApi.class)
                .retire(new IdleRule(
                        time(form, "idleFrom"), time(form, "idleTo"), time(form, "endsAt"), !form.has("confirmed")));
        return screen.done("Started. The progress is below.");
    }

    @POST
    @Path("/retirements/undo")
    public Response bringBack() {
        long links = api.of(SunsetApi.class).reinstate().links();
        return screen.done("Changed %s.", screen.wording().count(links, "%s link", "%s links"));
    }

    private Instant time(Form form, String field) {
        return form.time(field, screen.wording().zone());
    }

    private static List<Stage> stages(SunsetStatus sunset) {
        int now = STAGES.indexOf(sunset.stage());
        boolean closed = now == STAGES.size() - 1;
        return IntStream.range(0, STAGES.size())
                .mapToObj(i -> new Stage(
                        STAGES.get(i),
                        sunset.dates().get(STAGES.get(i)),
                        i == now,
                        !closed && i != now && i <= now + 1,
                        i > now))
                .toList();
    }
}
