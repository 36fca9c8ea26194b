package io.waymark.console.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of a form or a query string. A field that is missing reads as empty. */
public final class Form {
    private static final int MOST_FIELDS = 1024;

    private final Map<String, List<String>> fields;

    private Form(Map<String, List<String>> fields) {
        this.fields = fields;
    }

    public static Form parse(@Nullable String encoded) {
        try {
            return new Form(new QueryStringDecoder(requireNonNullElse(encoded, ""), UTF_8, false, MOST_FIELDS, true)
                    .parameters());
        } catch (IllegalArgumentException brokenEscape) {
            throw new InvalidInputException("form", "The address or form holds a broken percent-escape.");
        }
    }

    public String text(String name) {
        return all(name).stream().findFirst().orElse("").strip();
    }

    /** Null if the field is empty. */
    public @Nullable String optional(String name) {
        return Strings.emptyToNull(text(name));
    }

    public String required(String name) {
        if (!has(name)) {
            throw new InvalidInputException(name, "Fill in this field.");
        }
        return text(name);
    }

    /** Whether the field is filled in, or the box is ticked. */
    public boolean has(String name) {
        return !text(name).isEmpty();
    }

    public List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    /** The items of a field that is typed with commas between them. */
    public List<String> items(String name) {
        return Splitter.onPattern("[,，、]").trimResults().omitEmptyStrings().splitToList(text(name));
    }

    /** A date, or a date and time, as the browser's pickers send them: on the viewer's own clock. */
    public Instant time(String name, ZoneId zone) {
        String typed = required(name);
        try {
            LocalDateTime local = typed.contains("T")
                    ? LocalDateTime.parse(typed)
                    : LocalDate.parse(typed).atStartOfDay();
            return local.atZone(zone).toInstant();
        } catch (DateTimeParseException unreadable) {
            throw new InvalidInputException(name, "Pick a date from the calendar.");
        }
    }

    /** The same as the API takes it, or null if the field is empty. */
    public @Nullable String optionalTime(String name, ZoneId zone) {
        return has(name) ? time(name, zone).toString() : null;
    }

    /** Null if the field is empty. */
    public @Nullable LocalDate date(String name) {
        return has(name) ? LocalDate.ofInstant(time(name, ZoneOffset.UTC), ZoneOffset.UTC) : null;
    }

    /** When the picked day is over, for a range that includes it. */
    public Instant endOfDay(String name, ZoneId zone) {
        return time(name, zone).atZone(zone).plusDays(1).toInstant();
    }

    /** Those of the named fields that are filled in, in the order named. */
    public Map<String, String> filled(String... names) {
        Map<String, String> filled = new LinkedHashMap<>();
        Stream.of(names).filter(this::has).forEach(name -> filled.put(name, text(name)));
        return filled;
    }

    /** The same fields with one replaced. An empty value removes it. */
    public Form with(String name, String value) {
        Map<String, List<String>> changed = new LinkedHashMap<>(fields);
        changed.put(name, List.of(value));
        return new Form(changed);
    }

    /** As a relative link to the same page. */
    public String asQuery() {
        return fields.keySet().stream()
                .filter(this::has)
                .map(name -> PathSegment.encode(name) + "=" + PathSegment.encode(text(name)))
                .collect(Collectors.joining("&", "?", ""));
    }
}
