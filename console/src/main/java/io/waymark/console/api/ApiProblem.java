package io.waymark.console.api;

import com.fasterxml.jackson.databind.JsonNode;

/** The API refused a call, or did not answer. The message is for the viewer. */
public final class ApiProblem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final String field;

    private ApiProblem(int status, String field, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.field = field;
    }

    static ApiProblem of(int status, JsonNode problem) {
        String field = problem.path("field").asText("");
        String detail = problem.path("detail").asText("The API answered with status " + status + ".");
        // The API starts a detail with the field's name. Here it stands at the field itself.
        return new ApiProblem(
                status, field, detail.startsWith(field + ": ") ? detail.substring(field.length() + 2) : detail);
    }

    public static ApiProblem tooManyRequests() {
        return new ApiProblem(429, "", "Too many of your requests are in progress. Try again shortly.");
    }

    public static ApiProblem tooLarge() {
        return new ApiProblem(
                413, "", "The upload is too large for the console. The command line takes a file of any size.");
    }

    static ApiProblem unreachable() {
        return new ApiProblem(503, "", "The API is not answering. Try again shortly.");
    }

    public int status() {
        return status;
    }

    /** The field at fault, or nothing. */
    public String field() {
        return field;
    }

    public String detail() {
        return String.valueOf(getMessage());
    }
}
