package io.waymark.analytics.parameter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.Input;
import io.waymark.tabular.CsvWriter;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The choice between JSON and CSV. */
public class Output {
    public static final String CSV = "text/csv";

    @QueryParam("format")
    @Parameter(description = "json or csv. Without it, the Accept header decides.")
    @Nullable
    String format;

    @HeaderParam("Accept")
    @Parameter(hidden = true)
    @Nullable
    String accept;

    public boolean isCsv() {
        if (format == null) {
            return accept != null && accept.contains(CSV) && !accept.contains(MediaType.APPLICATION_JSON);
        }
        return Input.parameter("format", format).choice("json", "csv").equals("csv");
    }

    /** CSV is streamed: {@code rows} runs while the answer is being sent. */
    public Response respond(Object json, String fileName, Consumer<CsvWriter> rows) {
        if (!isCsv()) {
            return Response.ok(json, MediaType.APPLICATION_JSON)
                    .header("Cache-Control", "no-store")
                    .build();
        }
        StreamingOutput body = bytes -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            rows.accept(new CsvWriter(text));
            text.flush();
        };
        return Response.ok(body, CSV + "; charset=utf-8")
                .header("Cache-Control", "no-store")
                .header("Content-Disposition", "attachment; filename=\"" + fileName + ".csv\"")
                .build();
    }
}
