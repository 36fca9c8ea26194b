package io.waymark.console.sunset;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Winding the service down: its stages, their dates, the domains' checklist and idle links. */
@Path("/operation/sunset")
public class SunsetResource {
    private static final List<String> STAGES = List.of("active", "no-new-links", "read-only", "archived", "closed");

    /** @param reachable whether the operator can move there in one step */
    public record Stage(String name, @Nullable String date, boolean current, boolean reachable) {}

    private final Api api;
    private final Screen screen;

    SunsetResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        JsonNode retirements = api.at("sunset", "retirements").get().path("retirements");
        return screen.page("sunset/sunset")
                .with("stages", stages(api.at("sunset").get()))
                .with("checklist", api.at("sunset", "checklist").get().path("domains"))
                .with("retirements", retirements)
                .with(
                        "running",
                        !Collections.disjoint(retirements.findValuesAsText("state"), List.of("queued", "running")))
                .show();
    }

    @GET
    @Path("/stages/{stage}")
    public Response preview(String stage) {
        return screen.part("sunset/preview")
                .with("preview", api.at("sunset", "stages", stage).get())
                .show();
    }

    @POST
    @Path("/stages/{stage}")
    public Response move(String stage) {
        api.at("sunset", "stage").put(Map.of("stage", stage));
        return screen.done("The stage is now: %s.", screen.wording().word(stage));
    }

    @POST
    @Path("/dates")
    public Response announce(Form form) {
        Map<String, Instant> dates =
                STAGES.stream().filter(form::has).collect(Collectors.toMap(stage -> stage, stage -> time(form, stage)));
        api.at("sunset", "dates").put(Map.of("dates", dates));
        return screen.done("Saved.");
    }

    @POST
    @Path("/checklist/{domain}")
    public Response settle(String domain, Form form) {
        Map<String, Object> item = form.filled("renewedBy", "lapsesOn", "repointBy");
        item.put("staysHere", form.has("staysHere"));
        api.at("sunset", "checklist", domain).put(item);
        return screen.done("Saved.");
    }

    @POST
    @Path("/retirements")
    public Response retire(Form form) {
        api.at("sunset", "retirements")
                .post(Map.of(
                        "idleFrom", time(form, "idleFrom"),
                        "idleTo", time(form, "idleTo"),
                        "endsAt", time(form, "endsAt"),
                        "dryRun", !form.has("confirmed")));
        return screen.done("Started. The progress is below.");
    }

    @POST
    @Path("/retirements/undo")
    public Response bringBack() {
        long links = api.at("sunset", "retirements").delete().path("links").asLong();
        return screen.done("Changed %s.", screen.wording().count(links, "%s link", "%s links"));
    }

    private Instant time(Form form, String field) {
        return form.time(field, screen.wording().zone());
    }

    private static List<Stage> stages(JsonNode sunset) {
        int now = STAGES.indexOf(sunset.path("stage").asText());
        boolean closed = now == STAGES.size() - 1;
        return IntStream.range(0, STAGES.size())
                .mapToObj(i -> new Stage(
                        STAGES.get(i),
                        sunset.path("dates").path(STAGES.get(i)).textValue(),
                        i == now,
                        !closed && i != now && i <= now + 1))
                .toList();
    }
}
