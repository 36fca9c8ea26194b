package io.waymark.console.operation;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.archive.ArchivesApi.KeptArchive;
import io.waymark.contract.archive.ArchivesApi.NewArchive;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** Static archives, which serve the links without Waymark. */
@Path("/operation/archives")
public class ArchiveResource {
    private final Api api;
    private final Screen screen;

    ArchiveResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response list() {
        List<KeptArchive> archives = api.of(ArchivesApi.class).list().archives();
        return screen.page("operation/archives")
                .with("archives", archives)
                .with(
                        "running",
                        archives.stream().anyMatch(archive -> archive.state().isOpen()))
                .show();
    }

    @POST
    public Response create(Form form) {
        api.of(ArchivesApi.class)
                .write(new NewArchive(form.required("format"), form.has("allowPermanent"), form.has("allowDropped")));
        return screen.done("Started. The progress is below.");
    }

    @GET
    @Path("/{id}/download")
    public Response download(String id) {
        return screen.download(api.of(ArchivesApi.class).download(id), "waymark-archive-" + id + ".zip");
    }

    @POST
    @Path("/{id}/delete")
    public Response delete(String id) {
        api.of(ArchivesApi.class).delete(id);
        return screen.done("The archive is deleted.");
    }
}
