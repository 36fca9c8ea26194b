package io.waymark.console.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.wording.Wording;
import io.waymark.contract.link.CampaignsApi;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.MissingHeaderException;
import io.waymark.tabular.TableReader;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jspecify.annotations.Nullable;

/**
 * Answers an upload with one JSON line for each batch. The browser shows the progress and puts the file together, so
 * the console keeps neither a job nor the recipients.
 */
@Path("/sends")
public class SendResource {
    private final Api api;
    private final Screen screen;
    private final ObjectMapper json;

    SendResource(Api api, Screen screen, ObjectMapper json) {
        this.api = api;
        this.screen = screen;
        this.json = json;
    }

    @POST
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    public Response send(@RestForm @Nullable FileUpload file, @RestForm @Nullable String fields) throws IOException {
        Form form = Form.parse(fields);
        if (file == null) {
            throw new InvalidInputException("file", "Choose a file.");
        }
        Recipients recipients =
                new Recipients(file.uploadedFile(), form.text("url"), form.text("idColumn"), form.text("domain"));
        Send send;
        try {
            send = new Send(recipients, form.required("campaign"));
        } catch (MissingHeaderException unknownNames) {
            try (TableReader rows = recipients.guessHeader()) {
                return screen.part("campaign/choose")
                        .with("columns", rows.header().names())
                        .with("rows", ImmutableList.copyOf(Iterators.limit(rows, 3)))
                        .show();
            }
        }
        requireNotEnded(form.required("campaign"));

        Wording wording = screen.wording();
        StreamingOutput lines = out -> {
            try {
                send.run(
                        api.of(LinksApi.class),
                        progress -> write(
                                out,
                                Map.of(
                                        "done", progress.done(),
                                        "total", progress.total(),
                                        "csv", progress.csv(),
                                        "status", status(progress, wording))));
            } catch (ProblemException refused) {
                Problem problem = refused.problem();
                write(
                        out,
                        Map.of(
                                "field",
                                Strings.nullToEmpty(problem.field()),
                                "nothingMade",
                                problem.status() == 422,
                                "detail",
                                wording.explain(problem.detailAtField())));
            }
        };
        return Response.ok(lines, "application/x-ndjson")
                .header("X-Accel-Buffering", "no")
                .build();
    }

    private void requireNotEnded(String campaign) {
        try {
            if (api.of(CampaignsApi.class).get(campaign).hasEnded()) {
                throw new InvalidInputException(
                        "campaign", "This campaign’s links have ended. Give the new links another campaign’s name.");
            }
        } catch (ProblemException refused) {
            if (refused.problem().status() != 404) {
                throw refused;
            }
        }
    }

    private static String status(Send.Progress progress, Wording wording) {
        long made = progress.done() - progress.failed();
        return progress.failed() == 0
                ? wording.say("%s of %s links made.", made, progress.total())
                : wording.say(
                        "%s of %s links made, %s refused. The file’s error column says why.",
                        made, progress.total(), progress.failed());
    }

    private void write(OutputStream out, Map<String, Object> line) {
        try {
            out.write((json.writeValueAsString(line) + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException browserLeft) {
            throw new UncheckedIOException(browserLeft);
        }
    }
}
