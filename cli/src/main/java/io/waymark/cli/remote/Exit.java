package io.waymark.cli.remote;

/** What a command's exit code tells a script. Picocli gives 2 for a mistake on the command line. */
public enum Exit {
    DONE(0),
    FAILED(1),
    SOME_ROWS_FAILED(3),
    REFUSED(4),
    NOT_ALLOWED(5),
    NOT_FOUND(6),
    TRY_LATER(7);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    static Exit forStatus(int status) {
        return switch (status) {
            case 401, 403 -> NOT_ALLOWED;
            case 404 -> NOT_FOUND;
            case 429, 502, 503, 504 -> TRY_LATER;
            default -> status / 100 == 4 ? REFUSED : FAILED;
        };
    }
}
