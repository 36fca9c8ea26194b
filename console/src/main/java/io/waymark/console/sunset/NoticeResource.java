package io.waymark.console.sunset;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiProblem;
import io.waymark.console.page.Screen;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** The banner that tells everyone of a sunset. Pages load it after themselves. */
@Path("/notices")
public class NoticeResource {
    /** A stage that has been announced. */
    public record Announced(String stage, String date) {}

    private final Api api;
    private final Screen screen;

    NoticeResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        JsonNode sunset;
        try {
            sunset = api.at("sunset").within(Duration.ofSeconds(3)).get();
        } catch (ApiProblem unavailable) {
            // No page should show an error for a service that it doesn't need.
            return Response.noContent().build();
        }
        List<Announced> dates = sunset.path("dates")
                .propertyStream()
                .map(date -> new Announced(date.getKey(), date.getValue().asText()))
                .sorted(Comparator.comparing(Announced::date))
                .toList();
        return screen.part("sunset/notices")
                .with("sunset", sunset)
                .with("dates", dates)
                .show();
    }
}
