package io.waymark.console.page;

import io.quarkus.qute.TemplateInstance;
import io.waymark.console.viewer.Viewer;
import io.waymark.core.url.PathSegment;
import jakarta.ws.rs.core.Response;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A template, and the values that it is given. */
public final class View {
    /** An address of the console's own. Users' text can't match, since its quotes are escaped. */
    private static final Pattern OWN_ADDRESS =
            Pattern.compile(" (href|src)=\"((?:/(?!/|assets/|webjars/|sign-|openapi)|\\?)[^\"#]*)");

    private final TemplateInstance template;
    private final String workspace;

    /** {@code workspace} is added to each address on the page, unless it is empty. */
    View(TemplateInstance template, String workspace) {
        this.template = template;
        this.workspace = workspace;
    }

    private String render() {
        String html = template.render();
        return workspace.isEmpty()
                ? html
                : OWN_ADDRESS.matcher(html).replaceAll(found -> {
                    String address = found.group();
                    String joint = address.endsWith("?") ? "" : address.contains("?") ? "&amp;" : "?";
                    return Matcher.quoteReplacement(
                            address.matches(".*[?;]w=.*")
                                    ? address
                                    : address + joint + Viewer.WORKSPACE_PARAMETER + "="
                                            + PathSegment.encode(workspace));
                });
    }

    public View with(String name, @Nullable Object value) {
        template.data(name, value);
        return this;
    }

    public Response show() {
        return show(200);
    }

    public Response show(int status) {
        return response(status).build();
    }

    /** Also raises an event in the browser, on which a list of the page loads itself again. */
    public Response showAndRaise(String event) {
        return response(200).header("HX-Trigger", event).build();
    }

    private Response.ResponseBuilder response(int status) {
        return Response.status(status).type("text/html; charset=utf-8").entity(render());
    }
}
