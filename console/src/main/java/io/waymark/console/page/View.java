package io.waymark.console.page;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** A template, and the values that it is given. */
public final class View {
    private final TemplateInstance template;

    View(TemplateInstance template) {
        this.template = template;
    }

    public View with(String name, @Nullable Object value) {
        template.data(name, value);
        return this;
    }

    public Response show() {
        return show(200);
    }

    Response show(int status) {
        return Response.status(status)
                .type("text/html; charset=utf-8")
                .entity(template.render())
                .build();
    }
}
