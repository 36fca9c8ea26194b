package io.waymark.contract.problem;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.contract.http.ContractJson;
import io.waymark.core.input.BadParameterException;
import io.waymark.core.input.InvalidInputException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An RFC 9457 problem document.
 *
 * @param type a stable identifier that clients match on
 * @param field the part of the request at fault, where there is one
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonIgnoreProperties(ignoreUnknown = true)
public record Problem(
        String type,
        String title,
        int status,
        String detail,
        @Nullable String field) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(InvalidInputException invalid) {
        return (invalid instanceof BadParameterException ? ProblemType.BAD_PARAMETER : ProblemType.INVALID_INPUT)
                .at(invalid.field(), invalid.detail());
    }

    public ProblemException exception() {
        return new ProblemException(this, Map.of());
    }

    /** Carries {@code Retry-After}, in whole seconds, rounded up. */
    public ProblemException retryAfter(Duration wait) {
        return new ProblemException(
                this,
                Map.of(
                        "Retry-After",
                        String.valueOf(Math.max(1, wait.plusMillis(999).toSeconds()))));
    }

    /** Reads a refusal. A proxy in between may have answered with a page of its own. */
    public static Problem read(String server, int status, String body) {
        try {
            Problem sent = ContractJson.MAPPER.readValue(body, Problem.class);
            if (sent != null && sent.detail() != null) {
                return new Problem(sent.type(), sent.title(), status, sent.detail(), sent.field());
            }
        } catch (JsonProcessingException notJson) {
            // Then the status is all that is known.
        }
        return new Problem("about:blank", "Refused", status, server + " answered with status " + status + ".", null);
    }

    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    @Schema(
            description = "A name for the cause that never changes, as the wording of detail may.",
            examples = "code-taken")
    public String getReason() {
        return Reason.of(detailAtField())
                .map(Reason::name)
                .orElse(type == null ? "unknown" : type.substring(type.lastIndexOf(':') + 1));
    }

    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    @Schema(description = "The parts of detail that vary, in order.")
    public List<String> getValues() {
        return Reason.of(detailAtField()).map(Reason::values).orElse(List.of());
    }

    /** The detail without the field's name in front, to show at the field itself. */
    public String detailAtField() {
        return detail.startsWith(field + ": ") ? detail.substring((field + ": ").length()) : detail;
    }
}
