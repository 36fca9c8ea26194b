package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.NewRecount;
import io.waymark.contract.stats.StatsApi.Recount;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Counts past clicks again under today's rules. */
@Path("/operation/recounts")
public class RecountResource {
    private final Api api;
    private final Screen screen;
    private final Clock clock;

    RecountResource(Api api, Screen screen, Clock clock) {
        this.api = api;
        this.screen = screen;
        this.clock = clock;
    }

    @GET
    public Response show() {
        Form query = screen.query();
        LocalDate today = LocalDate.ofInstant(clock.instant(), screen.wording().zone());
        return screen.page("operation/recounts")
                .with("recount", query.has("id") ? api.of(StatsApi.class).recount(query.text("id")) : null)
                .with("today", today)
                .with("weekAgo", today.minusDays(6))
                .show();
    }

    @POST
    public Response start(Form form) {
        ZoneId zone = screen.wording().zone();
        Instant endOfLastDay = form.endOfDay("to", zone);
        Recount recount = api.of(StatsApi.class)
                .startRecount(new NewRecount(form.time("from", zone).toString(), endOfLastDay.toString()));
        return screen.doneAt("/operation/recounts?id=" + recount.id(), "Started. The progress is below.");
    }
}
