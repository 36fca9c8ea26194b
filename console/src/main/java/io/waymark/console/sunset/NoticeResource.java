package io.waymark.console.sunset;

import io.waymark.console.api.Api;
import io.waymark.console.page.Screen;
import io.waymark.contract.archive.SunsetApi;
import io.waymark.contract.archive.SunsetApi.SunsetStatus;
import io.waymark.contract.problem.ProblemException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** The banner that tells everyone of a sunset. Pages load it after themselves. */
@Path("/notices")
public class NoticeResource {
    /** A stage that has been announced. */
    public record Announced(String stage, Instant date) {}

    private final Api api;
    private final Screen screen;

    NoticeResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        SunsetStatus sunset;
        try {
            sunset = api.of(SunsetApi.class).status();
        } catch (ProblemException unavailable) {
            // No page should show an error for a service that it doesn't need.
            return Response.noContent().build();
        }
        List<Announced> dates = sunset.dates().entrySet().stream()
                .map(date -> new Announced(date.getKey(), date.getValue()))
                .sorted(Comparator.comparing(Announced::date))
                .toList();
        return screen.part("sunset/notices")
                .with("sunset", sunset)
                .with("dates", dates)
                .show();
    }
}
