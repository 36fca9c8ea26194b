package io.waymark.console.administration;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.administration.TransfersApi;
import io.waymark.contract.administration.TransfersApi.NewTransfer;
import io.waymark.contract.administration.TransfersApi.TransferJob;
import io.waymark.core.link.LinkName;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Moving links to another workspace. */
@Path("/transfers")
public class TransferResource {
    private final Api api;
    private final Screen screen;

    TransferResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        List<TransferJob> jobs = api.personal(TransfersApi.class).list().transfers();
        return screen.page("administration/transfers")
                .with("jobs", jobs)
                .with("running", jobs.stream().anyMatch(TransferJob::stillRuns))
                .show();
    }

    @POST
    public Response start(Form form) {
        List<LinkName> links = form.has("code") ? List.of(new LinkName(form.text("domain"), form.text("code"))) : null;
        api.personal(TransfersApi.class)
                .start(new NewTransfer(
                        form.required("from"), form.has("other") ? form.text("other") : form.required("to"), links));
        return screen.doneAt("/transfers", "The move has begun.");
    }
}
