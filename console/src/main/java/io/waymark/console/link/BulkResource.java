package io.waymark.console.link;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiProblem;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Does one thing to each ticked link. A link that refuses does not stop the others. */
@Path("/links/bulk")
public class BulkResource {
    private static final int MOST = 100;

    private final Api api;
    private final Screen screen;
    private final ChangeDeadline deadline;

    BulkResource(Api api, Screen screen, ChangeDeadline deadline) {
        this.api = api;
        this.screen = screen;
        this.deadline = deadline;
    }

    @POST
    public Response apply(Form form) {
        List<ShortUrl> links = form.all("link").stream()
                .map(link -> ShortUrl.parse("form", link))
                .toList();
        if (links.isEmpty() || links.size() > MOST) {
            throw new InvalidInputException("form", "Tick between 1 and 100 links.");
        }
        Consumer<ShortUrl> action = action(form);
        List<String> refusals = new ArrayList<>();
        for (ShortUrl link : links) {
            try {
                action.accept(link);
            } catch (ApiProblem refused) {
                if (refused.status() >= 500) {
                    throw refused;
                }
                refusals.add(link.code() + ": " + refused.detail());
            }
        }
        if (!refusals.isEmpty()) {
            return screen.done(
                    "Changed %s of %s links. %s", links.size() - refusals.size(), links.size(), refusals.get(0));
        }
        return screen.done(
                "Changed %s. Everyone gets the change by %s.",
                screen.wording().count(links.size(), "%s link", "%s links"), deadline.fromNow());
    }

    private Consumer<ShortUrl> action(Form form) {
        String action = form.text("action");
        return switch (action) {
            case "disable", "enable" ->
                link -> api.at("links", link.domain(), link.code(), action).post();
            case "delete" -> link -> api.at("links", link.domain(), link.code()).delete();
            case "tag" -> {
                String tag = form.required("newTag");
                yield link -> addTag(link, tag);
            }
            default -> throw new NotFoundException();
        };
    }

    private void addTag(ShortUrl link, String tag) {
        JsonNode current = api.at("links", link.domain(), link.code()).get();
        List<String> tags = Stream.concat(current.path("tags").valueStream().map(JsonNode::asText), Stream.of(tag))
                .distinct()
                .toList();
        api.at("links", link.domain(), link.code())
                .header("If-Match", "\"" + current.path("version").asText() + "\"")
                .patch(Map.of("tags", tags));
    }
}
