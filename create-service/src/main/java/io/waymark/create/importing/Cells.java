package io.waymark.create.importing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkStatus;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a row's counts, flags, lists and states. What could be misread is refused. */
final class Cells {
    private static final ObjectReader TEXTS =
            new ObjectMapper().readerForListOf(String.class).with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,.' ])\\d{3}(\\1\\d{3}){0,4}");
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,18}([.,]\\d{1,18})?([eE][+-]?\\d{1,2})?");

    private Cells() {}

    static long count(ImportRow row, ImportField column) {
        String text = Normalizer.normalize(row.get(column), Normalizer.Form.NFKC);
        // A count has no fraction, so the mark in 1.234 can only group thousands.
        String plain = GROUPED.matcher(text).matches() ? text.replaceAll("\\D", "") : text;
        if (DECIMAL.matcher(plain).matches()) {
            BigDecimal number = new BigDecimal(plain.replace(',', '.'));
            if (number.compareTo(BigDecimal.valueOf(number.longValue())) == 0) {
                return number.longValue();
            }
        }
        if (text.isEmpty()) {
            return 0;
        }
        throw invalid(column.spelling(), text, "is not a whole number.");
    }

    static Optional<Boolean> flag(ImportRow row, ImportField column) {
        return flag(column.spelling(), row.get(column));
    }

    static Optional<Boolean> flag(String field, String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "" -> Optional.empty();
            case "true", "yes", "1" -> Optional.of(true);
            case "false", "no", "0" -> Optional.of(false);
            default -> throw invalid(field, text, "is neither true nor false.");
        };
    }

    /** A JSON array, or items joined by the separator. */
    static List<String> list(String text, char separator) {
        if (text.startsWith("[")) {
            try {
                return TEXTS.<List<String>>readValue(text).stream()
                        .filter(Objects::nonNull)
                        .toList();
            } catch (JsonProcessingException ordinaryText) {
                // Such as the tag "[draft]".
            }
        }
        return Splitter.on(separator).trimResults().omitEmptyStrings().splitToList(text);
    }

    /** Elsewhere, to archive or hide a link only takes it off a list: it goes on redirecting. */
    static LinkStatus status(ImportRow row) {
        return switch (row.get(ImportField.STATUS).toLowerCase(Locale.ROOT)) {
            case "", "active", "enabled", "live", "archived", "hidden" -> LinkStatus.ACTIVE;
            case "disabled", "inactive", "deactivated", "paused", "blocked", "banned" -> LinkStatus.DISABLED;
            case "expired" -> LinkStatus.EXPIRED;
            case "deleted" -> LinkStatus.DELETED;
            default ->
                throw invalid(
                        "status",
                        row.get(ImportField.STATUS),
                        "is not a status. Use active, disabled, expired or deleted.");
        };
    }

    static InvalidInputException invalid(String field, String text, String why) {
        return new InvalidInputException(field, "'" + Ascii.truncate(text, 80, "…") + "' " + why);
    }
}
