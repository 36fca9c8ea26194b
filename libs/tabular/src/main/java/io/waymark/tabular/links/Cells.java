package io.waymark.tabular.links;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.google.common.base.Splitter;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Texts;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a row's counts, flags and lists. What could be misread is refused. */
public final class Cells {
    private static final ObjectReader JSON = new ObjectMapper().reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,.' ])\\d{3}(\\1\\d{3}){0,4}");
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,18}([.,]\\d{1,18})?([eE][+-]?\\d{1,2})?");

    private Cells() {}

    public static long count(String field, String cell) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC);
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
        throw invalid(field, text, "is not a whole number.");
    }

    public static Optional<Boolean> flag(ImportRow row, ImportField column) {
        return flag(column.spelling(), row.get(column));
    }

    public static Optional<Boolean> flag(String field, String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "" -> Optional.empty();
            case "true", "t", "yes", "y", "on", "1" -> Optional.of(true);
            case "false", "f", "no", "n", "off", "0" -> Optional.of(false);
            default -> throw invalid(field, text, "is neither true nor false.");
        };
    }

    /** A JSON array, or items joined by the separator. */
    public static List<String> list(String text, char separator) {
        if (text.startsWith("[")) {
            try {
                return JSON.readTree(text)
                        .valueStream()
                        .filter(item -> !item.isNull())
                        .map(item -> (item.isObject() ? item.path("name") : item).asText())
                        .toList();
            } catch (JsonProcessingException ordinaryText) {
                // Such as the tag "[draft]".
            }
        }
        return Splitter.on(separator).trimResults().omitEmptyStrings().splitToList(text);
    }

    public static InvalidInputException invalid(String field, String text, String why) {
        return new InvalidInputException(field, "'" + Texts.truncate(text, 80, "…") + "' " + why);
    }
}
