package io.waymark.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Files;
import io.quarkus.qute.Engine;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.viewer.Viewer;
import io.waymark.console.wording.Wording;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.AccessApi.Me;
import io.waymark.core.url.PathSegment;
import io.waymark.platform.http.Responses;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What a resource can answer with: a page, a part of one, a notice or a file. */
@Singleton
public final class Screen {
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "csv",
            "text/csv; charset=utf-8",
            "jsonl",
            "application/x-ndjson",
            "png",
            "image/png",
            "zip",
            "application/zip");

    private final Engine engine;
    private final Viewer viewer;
    private final Api api;

    private final Clock clock;

    Screen(Engine engine, Viewer viewer, Api api, Clock clock) {
        this.clock = clock;
        this.engine = engine;
        this.viewer = viewer;
        this.api = api;
    }

    /** A whole page. Its template also gets {@code me}, and {@code may}: the viewer's permissions in the workspace. */
    public View page(String template) {
        Me me = viewer.isSignedIn() ? api.of(AccessApi.class).me() : null;
        return part(template).with("me", me).with("may", me == null ? List.of() : me.permissions());
    }

    /** A part of a page, or a page that must show while the API is down. */
    public View part(String template) {
        return new View(
                        engine.getTemplate(template + ".html")
                                .instance()
                                .setAttribute(TemplateFunctions.WORDING, wording()),
                        viewer.workspaceInAddress())
                .with("now", clock.instant())
                .with("viewer", viewer)
                .with("language", wording().language().tag())
                .with("zone", wording().zone().getId())
                .with("here", viewer.path())
                .with("query", query())
                .with("may", List.of());
    }

    public <T> T inAnyWorkspace(Supplier<T> thing) {
        return viewer.findInAnyWorkspace(thing);
    }

    /** What a button asks before it acts, where that takes a call to find out. */
    public Response question(String english, Object... values) {
        return Response.ok(wording().say(english, values), "text/plain; charset=utf-8")
                .build();
    }

    /** The notice of an action that a POST to this path takes back. */
    public Response doneWithUndo(String path, String notice, Object... values) {
        return notice(notice, values).header("Console-Undo", path).build();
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
    public Response download(InputStream file, String name) {
        // Excel takes a file for UTF-8 only by this mark.
        byte[] mark = (name.endsWith(".csv") ? "\uFEFF" : "").getBytes(UTF_8);
        return relay(
                        new SequenceInputStream(new ByteArrayInputStream(mark), file),
                        MEDIA_TYPES.getOrDefault(Files.getFileExtension(name), MediaType.APPLICATION_OCTET_STREAM))
                .header("Content-Disposition", "attachment; filename*=UTF-8''" + PathSegment.encode(name))
                .build();
    }

    public Response svg(InputStream image) {
        return relay(image, "image/svg+xml").build();
    }

    private Response.ResponseBuilder relay(InputStream body, String mediaType) {
        HttpServerRequest browser = viewer.request();
        StreamingOutput copy = out -> {
            try (body) {
                body.transferTo(out);
            } catch (IOException cutOff) {
                Responses.abort(browser);
            }
        };
        return Response.ok(copy, mediaType);
    }
}
