package io.waymark.console.link;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.NewLinkJob;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** One change to all the links that the list's filters match. */
@Path("/changes")
public class ChangeAllResource {
    private final Api api;
    private final Screen screen;

    ChangeAllResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        return screen.page("link/changeAll")
                .with("matches", api.of(LinkJobsApi.class).count(filter()).links())
                .with("filters", ListFilter.filled(screen.query()).values())
                .show();
    }

    /** The filters stay in the address, as the page that showed their count had them. */
    @POST
    public Response start(Form form) {
        boolean edits = form.text("action").equals("edit");
        api.of(LinkJobsApi.class)
                .start(
                        edits
                                ? new NewLinkJob(
                                        filter(),
                                        "edit",
                                        ContractJson.MAPPER.valueToTree(new LinkForm(
                                                        form, screen.wording().zone())
                                                .filledIn()),
                                        form.items("addTags"),
                                        form.items("removeTags"))
                                : new NewLinkJob(filter(), form.text("action"), null, null, null));
        return screen.doneAt("/changes/jobs", "Started. The progress is below.");
    }

    @GET
    @Path("/jobs")
    public Response jobs() {
        List<LinkJobsApi.LinkJob> jobs = api.of(LinkJobsApi.class).list().jobs();
        return screen.page("link/jobs")
                .with("jobs", jobs)
                .with("running", jobs.stream().anyMatch(job -> job.state().equals("running")))
                .show();
    }

    private LinkFilter filter() {
        return ListFilter.of(screen.query(), api.of(LinkJobsApi.class));
    }
}
