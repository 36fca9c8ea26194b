package io.waymark.analytics.parameter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.download.Downloads;
import io.waymark.core.input.Input;
import io.waymark.platform.http.Responses;
import io.waymark.tabular.CsvWriter;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The choice between JSON and CSV. */
public class Output {
    public static final String CSV = "text/csv";

    @QueryParam("format")
    @Parameter(description = "json or csv, and for single clicks also jsonl. Without it, the Accept header decides.")
    @Nullable
    String format;

    @HeaderParam("Accept")
    @Parameter(hidden = true)
    @Nullable
    String accept;

    @Context
    RoutingContext http;

    /** The first is the default, unless the Accept header asks for CSV. */
    public String format(String... formats) {
        boolean wantsCsv = format == null
                && accept != null
                && accept.contains(CSV)
                && !accept.contains(MediaType.APPLICATION_JSON);
        return wantsCsv ? "csv" : Input.parameter("format", format).choice(formats);
    }

    /** CSV is streamed: {@code rows} runs while the answer is being sent. */
    public Response respond(Object json, String fileName, Consumer<CsvWriter> rows) {
        if (format("json", "csv").equals("json")) {
            return json(json);
        }
        return download(fileName + ".csv", CSV, text -> rows.accept(new CsvWriter(text)))
                .build();
    }

    public Response json(Object body) {
        return Response.ok(body, MediaType.APPLICATION_JSON)
                .header("Cache-Control", "no-store")
                .build();
    }

    /** If the content fails halfway, the connection is dropped, so that no reader takes the part for the whole. */
    public Response.ResponseBuilder download(String fileName, String mediaType, Consumer<Writer> content) {
        HttpServerRequest request = http.request();
        StreamingOutput body = bytes -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            try {
                content.accept(text);
            } catch (RuntimeException failure) {
                Responses.abort(request);
                throw new IOException("The download was cut off.", failure);
            }
            text.flush();
        };
        return Downloads.attachment(body, mediaType + "; charset=utf-8", fileName);
    }
}
