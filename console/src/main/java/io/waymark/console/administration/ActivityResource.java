package io.waymark.console.administration;

import com.google.common.base.Strings;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.administration.AuditApi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** Who did what in the workspace or, for an operator, anywhere. */
@Path("/activity")
public class ActivityResource {
    private final Api api;
    private final Screen screen;

    ActivityResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        Form query = screen.query();
        String subject = query.text("subject").replaceFirst("^https?://([^/:]+)(:\\d+)?", "$1");
        return screen.page("administration/activity")
                .with(
                        "page",
                        api.of(AuditApi.class)
                                .list(
                                        Strings.emptyToNull(subject),
                                        query.optional("actor"),
                                        query.has("all"),
                                        query.optional("cursor")))
                .show();
    }
}
