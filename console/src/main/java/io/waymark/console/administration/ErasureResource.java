package io.waymark.console.administration;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.administration.ErasuresApi;
import io.waymark.contract.administration.ErasuresApi.ErasureJob;
import io.waymark.contract.administration.ErasuresApi.NewErasure;
import io.waymark.core.input.Input;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Erasure, for operators. What is searched for travels in forms alone, so that it reaches no address or log. */
@Path("/operation/erasures")
public class ErasureResource {
    private final Api api;
    private final Screen screen;

    ErasureResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        List<ErasureJob> jobs = api.of(ErasuresApi.class).list().erasures();
        return screen.page("administration/erasures")
                .with("jobs", jobs)
                .with("running", jobs.stream().anyMatch(job -> job.finishedAt() == null))
                .show();
    }

    @POST
    @Path("/dry-run")
    public Response dryRun(Form form) {
        return screen.part("administration/erasurePreview")
                .with("found", api.of(ErasuresApi.class).dryRun(request(form, null)))
                .with("form", form)
                .show();
    }

    @POST
    public Response start(Form form) {
        long expected =
                Input.field("expectedLinks", form.required("expectedLinks")).number(0, Long.MAX_VALUE, 0);
        api.of(ErasuresApi.class).start(request(form, expected));
        return screen.done("The erasure has begun.");
    }

    private static NewErasure request(Form form, @Nullable Long expected) {
        return new NewErasure(form.optional("externalId"), form.optional("text"), form.optional("account"), expected);
    }
}
