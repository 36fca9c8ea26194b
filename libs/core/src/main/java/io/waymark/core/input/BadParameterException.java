package io.waymark.core.input;

/** A refused part of a URL. The API answers it with 400, and any other {@link InvalidInputException} with 422. */
public final class BadParameterException extends InvalidInputException {
    private static final long serialVersionUID = 1L;

    public BadParameterException(String parameter, String detail) {
        super(parameter, detail);
    }
}
