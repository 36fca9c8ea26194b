package io.waymark.console.link;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.form.ShortUrl;
import io.waymark.console.page.Screen;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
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
        UnaryOperator<LinkView> action = action(form);
        int changed = 0;
        List<String> refusals = new ArrayList<>();
        for (ShortUrl link : links) {
            try {
                LinkView before = api.of(LinksApi.class).get(link.domain(), link.code());
                LinkView after = action.apply(before);
                changed +=
                        after.status().equals(before.status()) && after.tags().equals(before.tags()) ? 0 : 1;
            } catch (ProblemException refused) {
                if (refused.problem().status() >= 500) {
                    throw refused;
                }
                refusals.add(link.code() + ": "
                        + screen.wording().explain(refused.problem().detailAtField()));
            }
        }
        if (changed < links.size()) {
            return screen.done(
                    "Changed %s of %s links. %s",
                    changed,
                    links.size(),
                    refusals.isEmpty()
                            ? screen.wording().say("The others were so already, or have ended.")
                            : refusals.get(0));
        }
        return screen.done(
                "Changed %s. Everyone gets the change by %s.",
                screen.wording().count(links.size(), "%s link", "%s links"), deadline.fromNow());
    }

    private UnaryOperator<LinkView> action(Form form) {
        LinksApi links = api.of(LinksApi.class);
        return switch (form.text("action")) {
            case "disable" -> link -> links.disable(link.domain(), link.code());
            case "enable" -> link -> links.enable(link.domain(), link.code());
            case "delete" ->
                link -> {
                    links.delete(link.domain(), link.code());
                    return links.get(link.domain(), link.code());
                };
            case "tag" -> {
                form.required("newTag");
                yield link -> addTags(link, form.items("newTag"));
            }
            default -> throw new NotFoundException();
        };
    }

    private LinkView addTags(LinkView link, List<String> added) {
        List<String> tags =
                Stream.concat(link.tags().stream(), added.stream()).distinct().toList();
        return api.of(LinksApi.class)
                .edit(
                        link.domain(),
                        link.code(),
                        link.etag(),
                        new MergePatch<>(LinkPatchBuilder.builder().tags(tags).build(), Set.of()));
    }
}
