package io.waymark.core.input;

/** Input that is refused. The message is for the person who sent it, and names the cause. */
public class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String field;
    private final String detail;

    public InvalidInputException(String field, String detail) {
        // No stack trace: a batch or a scan can cause thousands of these a second.
        super(detail, null, false, false);
        this.field = field;
        this.detail = detail;
    }

    /** The field, parameter or setting at fault. */
    public String field() {
        return field;
    }

    public String detail() {
        return detail;
    }
}
