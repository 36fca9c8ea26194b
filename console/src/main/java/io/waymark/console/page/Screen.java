package io.waymark.console.page;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.quarkus.qute.Engine;
import io.vertx.core.http.HttpServerResponse;
import io.waymark.console.api.Api;
import io.waymark.console.api.ApiCall;
import io.waymark.console.form.Form;
import io.waymark.console.viewer.Viewer;
import io.waymark.console.wording.Wording;
import io.waymark.core.url.PathSegment;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.util.List;

/** What a resource can answer with: a page, a part of one, a notice or a file. */
@Singleton
public final class Screen {
    private final Engine engine;
    private final Viewer viewer;
    private final Api api;

    Screen(Engine engine, Viewer viewer, Api api) {
        this.engine = engine;
        this.viewer = viewer;
        this.api = api;
    }

    /** A whole page. Its template also gets {@code me}, and {@code may}: the viewer's permissions in the workspace. */
    public View page(String template) {
        JsonNode me = viewer.isSignedIn() ? api.at("me").get() : JsonNodeFactory.instance.objectNode();
        return part(template)
                .with("me", me)
                .with(
                        "may",
                        me.path("permissions")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList());
    }

    /** A part of a page, or a page that must show while the API is down. */
    public View part(String template) {
        return new View(engine.getTemplate(template + ".html")
                        .instance()
                        .setAttribute(TemplateFunctions.WORDING, wording()))
                .with("viewer", viewer)
                .with("language", wording().language().tag())
                .with("zone", wording().zone().getId())
                .with("here", viewer.path())
                .with("query", query())
                .with("may", List.of());
    }

    public Form query() {
        return Form.parse(viewer.request().query());
    }

    public Wording wording() {
        return viewer.wording();
    }

    /** Ends an action: the browser shows the notice, in the viewer's language, and draws the page again. */
    public Response done(String notice, Object... values) {
        return notice(notice, values).build();
    }

    /** Ends an action, and sends the browser to another page. */
    public Response doneAt(String path, String notice, Object... values) {
        return notice(notice, values).header("Console-Next", path).build();
    }

    private Response.ResponseBuilder notice(String notice, Object... values) {
        return Response.noContent()
                .header("Console-Notice", PathSegment.encode(wording().say(notice, values)));
    }

    /** Passes a file from the API through, as a download of the given name. */
    public Response download(ApiCall call, String name) {
        return relay(call)
                .header("Content-Disposition", "attachment; filename*=UTF-8''" + PathSegment.encode(name))
                .build();
    }

    public Response image(ApiCall call) {
        return relay(call).build();
    }

    private Response.ResponseBuilder relay(ApiCall call) {
        HttpResponse<InputStream> answer = call.open();
        HttpServerResponse browser = viewer.request().response();
        StreamingOutput copy = out -> {
            try (InputStream body = answer.body()) {
                body.transferTo(out);
            } catch (IOException cutOff) {
                // Ending the response in the ordinary way would pass half a file off as a whole one.
                browser.reset();
            }
        };
        return Response.ok(copy, answer.headers().firstValue("Content-Type").orElse("application/octet-stream"));
    }
}
