package io.waymark.console.link;

import io.waymark.console.api.Api;
import io.waymark.contract.link.LinkJobsApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;

/** What a field of tags suggests. */
@Path("/tags.json")
public class TagNamesResource {
    private final Api api;

    TagNamesResource(Api api) {
        this.api = api;
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    public List<String> names() {
        return api.of(LinkJobsApi.class).tags().tags().stream()
                .map(LinkJobsApi.TagCount::tag)
                .toList();
    }
}
