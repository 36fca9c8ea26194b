package io.waymark.console.form;

import static java.util.Objects.requireNonNullElse;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A short link as people paste it, with or without its scheme. */
public record ShortUrl(String domain, String code) {
    private static final Pattern SHAPE =
            Pattern.compile("(?i:https?://)?([^/:\\s]+)(?::\\d+)?/([^?#\\s]*[^/?#\\s])/?(?:[?#].*)?");

    public static ShortUrl read(Form form, String field) {
        return parse(field, form.required(field));
    }

    public static ShortUrl parse(String field, String text) {
        Matcher parts = SHAPE.matcher(text);
        if (!parts.matches()) {
            throw new InvalidInputException(field, "Paste a whole short link, such as https://go.example/abc.");
        }
        return new ShortUrl(parts.group(1), requireNonNullElse(PathSegment.decode(parts.group(2)), parts.group(2)));
    }
}
