package io.waymark.console.transfer;

import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.wording.Wording;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.link.LinksApi;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.CsvWriter;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/** Brings links in from a file: first as a preview, which changes nothing, and then for real. */
@Path("/import")
public class ImportResource {
    private static final int SHOWN_FAILURES = 200;

    private final Api api;
    private final Screen screen;

    ImportResource(Api api, Screen screen) {
        this.api = api;
        this.screen = screen;
    }

    @GET
    public Response show() {
        return screen.page("transfer/import")
                .with("domains", api.of(DomainsApi.class).list(false))
                .show();
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Response upload(@RestForm @Nullable FileUpload file, @RestForm @Nullable String fields) throws IOException {
        Form form = Form.parse(fields);
        if (file == null) {
            throw new InvalidInputException("file", "Choose a file.");
        }

        Map<String, String> options = form.filled("domain", "columns", "dateOrder", "allowShorteners");
        options.put("dryRun", String.valueOf(!form.has("confirmed")));
        ImportReport result = api.of(LinksApi.class)
                .importFile(
                        options,
                        MediaType.APPLICATION_OCTET_STREAM,
                        file.uploadedFile().toFile());
        return screen.part("transfer/imported")
                .with("result", result)
                .with("columns", result.columns().entrySet())
                .with(
                        "warnings",
                        result.warnings().stream().limit(SHOWN_FAILURES).toList())
                .with("allRows", asCsv(result))
                .with("failures", result.failed().stream().limit(SHOWN_FAILURES).toList())
                .show();
    }

    private String asCsv(ImportReport result) {
        Wording wording = screen.wording();
        StringBuilder text = new StringBuilder("\uFEFF");
        CsvWriter csv = new CsvWriter(text);
        csv.row("line", "link", "result", "detail");
        result.failed().forEach(row -> csv.row(row.line(), row.link(), "refused", wording.explain(row.detail())));
        result.warnings().forEach(row -> csv.row(row.line(), row.link(), "warning", wording.explain(row.detail())));
        return text.toString();
    }
}
