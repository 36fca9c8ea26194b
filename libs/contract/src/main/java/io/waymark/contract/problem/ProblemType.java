package io.waymark.contract.problem;

/** A kind of problem. A feature declares its own kinds as constants, as these are. */
public record ProblemType(int status, String name, String title) {
    public static final ProblemType MALFORMED = new ProblemType(400, "malformed-request", "The request can't be read");
    public static final ProblemType BAD_PARAMETER = new ProblemType(400, "bad-parameter", "A parameter is not valid");
    public static final ProblemType UNAUTHENTICATED =
            new ProblemType(401, "unauthenticated", "Authentication is needed");
    public static final ProblemType FORBIDDEN = new ProblemType(403, "forbidden", "Not allowed");
    public static final ProblemType NOT_FOUND = new ProblemType(404, "not-found", "Not found");
    public static final ProblemType CONFLICT = new ProblemType(409, "conflict", "Not possible in the present state");
    public static final ProblemType TOO_LARGE = new ProblemType(413, "too-large", "The request is too large");
    public static final ProblemType INVALID_INPUT = new ProblemType(422, "invalid-input", "The input is not valid");
    public static final ProblemType RATE_LIMITED = new ProblemType(429, "rate-limited", "A rate limit was reached");
    public static final ProblemType FAULT = new ProblemType(500, "fault", "The service failed");
    public static final ProblemType UNAVAILABLE = new ProblemType(503, "unavailable", "Not available now");

    public Problem with(String detail) {
        return new Problem(uri(), title, status, detail, null);
    }

    /** The detail starts with the field's name, for clients that show nothing else. */
    public Problem at(String field, String detail) {
        return new Problem(uri(), title, status, detail.startsWith(field) ? detail : field + ": " + detail, field);
    }

    /** Ends the request with this kind of problem if the condition holds. */
    public void throwIf(boolean condition, String detail) {
        if (condition) {
            throw with(detail).exception();
        }
    }

    public String uri() {
        return "urn:waymark:problem:" + name;
    }
}
