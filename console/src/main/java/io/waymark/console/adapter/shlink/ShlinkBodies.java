package io.waymark.console.adapter.shlink;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.console.form.Form;
import io.waymark.console.form.FormReader;
import io.waymark.contract.http.ContractJson;
import io.waymark.core.input.Input;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** Reads and writes the JSON of Shlink's API. */
final class ShlinkBodies {
    private ShlinkBodies() {}

    static <T> T read(InputStream body, Class<T> type) throws IOException {
        return read(FormReader.text(body), type);
    }

    static <T> T read(String json, Class<T> type) {
        try {
            return Input.required("body", ContractJson.MAPPER.readValue(json, type));
        } catch (JsonProcessingException unreadable) {
            throw ShlinkErrors.refusal(
                    400,
                    "malformed-request-body",
                    "Malformed request body",
                    "The body is not a JSON object with values of the right types.");
        }
    }

    static Response of(Object answer) {
        return Response.ok(ContractJson.MAPPER.valueToTree(answer).toString(), "application/json; charset=utf-8")
                .build();
    }

    /** As PHP writes a time. */
    static String time(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx").format(time.atOffset(ZoneOffset.UTC));
    }

    /** A date, or a time whose plus sign may have arrived as a space. */
    static Optional<Instant> time(Form query, String name) {
        return Optional.ofNullable(query.optional(name))
                .map(text -> Input.parameter(name, text.contains("T") ? text.replace(' ', '+') : text + "T00:00:00Z")
                        .time());
    }
}
