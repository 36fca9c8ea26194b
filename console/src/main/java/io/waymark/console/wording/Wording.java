package io.waymark.console.wording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import com.ibm.icu.text.MeasureFormat;
import com.ibm.icu.util.Measure;
import com.ibm.icu.util.MeasureUnit;
import io.waymark.contract.problem.Reason;
import io.waymark.pages.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.FormatStyle;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says things in one language and time zone. Texts are written in English, and the English is the translation's key. */
public record Wording(Language language, ZoneId zone) {
    private static final Map<Language, Map<String, String>> TEXTS =
            Maps.toMap(List.of(Language.values()), language -> read(language.tag()));

    /** By the reason's name. English has only those that a person at the console needs said another way than a programmer. */
    private static final Map<Language, Map<String, String>> REASONS =
            Maps.toMap(List.of(Language.values()), language -> read("reasons." + language.tag()));

    private static final Map<String, String> AS_THE_API_SAYS = Reason.sentences();
    private static final Pattern PLACE = Pattern.compile("\\{(\\d?)}");
    private static final Pattern FIELD = Pattern.compile("[\\w.\\[\\]-]{1,253}: ");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\.) (?=[A-Z])");
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");
    private static final int MOST_NESTED = 4;

    /** Fills each {@code %s} with a value. Numbers are grouped. */
    public String say(String english, Object... values) {
        String text = texts().getOrDefault(english, english);
        Object[] shown = Stream.of(values)
                .map(value -> value instanceof Number number ? number(number) : value)
                .toArray();
        return values.length == 0 ? text : String.format(locale(), text, shown);
    }

    /** One of the API's sentences, or of our own. What is neither stays as it is. */
    public String explain(String detail) {
        return texts().containsKey(detail) ? say(detail) : explain(detail, MOST_NESTED);
    }

    private String explain(String detail, int depth) {
        Matcher field = FIELD.matcher(detail);
        if (depth > 0
                && field.lookingAt()
                && Reason.of(detail.substring(field.end())).isPresent()) {
            return field.group() + explain(detail.substring(field.end()), depth - 1);
        }
        Optional<Reason> known = depth == 0 ? Optional.empty() : Reason.of(detail);
        if (known.isPresent()) {
            return fill(known.get(), depth - 1);
        }
        // Some answers join two of them.
        Matcher end = SENTENCE_END.matcher(detail);
        for (int tried = 0; depth > 0 && tried < MOST_NESTED && end.find(); tried++) {
            if (Reason.of(detail.substring(0, end.start())).isPresent()) {
                return explain(detail.substring(0, end.start()), depth) + " "
                        + explain(detail.substring(end.end()), depth - 1);
            }
        }
        return detail;
    }

    /** A text takes the values in order with {@code {}}, or by number with {@code {2}}. */
    private String fill(Reason reason, int depth) {
        String text =
                requireNonNull(REASONS.get(language)).getOrDefault(reason.name(), AS_THE_API_SAYS.get(reason.name()));
        Iterator<String> inOrder = reason.values().iterator();
        return PLACE.matcher(requireNonNull(text)).replaceAll(place -> {
            String value = place.group(1).isEmpty()
                    ? inOrder.next()
                    : reason.values().get(Integer.parseInt(place.group(1)) - 1);
            return Matcher.quoteReplacement(
                    reason.name().matches("(stage|sunset)-.*") ? word(value) : shown(value, depth));
        });
    }

    private String shown(String value, int depth) {
        try {
            return TIME.matcher(value).matches() ? time(Instant.parse(value)) : explain(value, depth);
        } catch (DateTimeParseException onlyLooksLikeOne) {
            return value;
        }
    }

    public String count(long count, String one, String many) {
        return say(count == 1 ? one : many, count);
    }

    /** One of the API's fixed words, such as {@code no-new-links}, as a label. Its key is the word after a {@code #}. */
    public String word(String token) {
        if (token.isEmpty()) {
            return token;
        }
        String english = token.substring(0, 1).toUpperCase(Locale.ROOT)
                + token.substring(1).replaceAll("[-_.]", " ");
        return named(token, english);
    }

    /** A text from the API whose translation is kept under a name, after a {@code #}. */
    public String named(String name, String english) {
        return texts().getOrDefault("#" + name, english);
    }

    /** The name of a click's country, which may be {@code unknown}. */
    public String country(String code) {
        return code.equals("unknown") ? word(code) : new Locale("", code).getDisplayCountry(locale());
    }

    public String number(Number number) {
        return NumberFormat.getNumberInstance(locale()).format(number);
    }

    public String percent(double part, double whole) {
        NumberFormat format = NumberFormat.getPercentInstance(locale());
        format.setMaximumFractionDigits(1);
        return format.format(whole == 0 ? 0 : part / whole);
    }

    public String bytes(long bytes) {
        return bytes < 1_000_000
                ? number(Math.max(1, bytes / 1000)) + " kB"
                : number(Math.round(bytes / 100_000.0) / 10.0) + " MB";
    }

    public String duration(Duration span) {
        Measure[] parts = Stream.of(
                        new Measure(span.toDays(), MeasureUnit.DAY),
                        new Measure(span.toHoursPart(), MeasureUnit.HOUR),
                        new Measure(span.toMinutesPart(), MeasureUnit.MINUTE),
                        new Measure(span.toSecondsPart(), MeasureUnit.SECOND))
                .filter(part -> part.getNumber().longValue() > 0)
                .toArray(Measure[]::new);
        MeasureFormat format = MeasureFormat.getInstance(locale(), MeasureFormat.FormatWidth.WIDE);
        return parts.length == 0
                ? format.formatMeasures(new Measure(0, MeasureUnit.SECOND))
                : format.formatMeasures(parts);
    }

    public String date(Instant time) {
        return format(DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM), time);
    }

    public String time(Instant time) {
        return date(time) + " " + format(DateTimeFormatter.ofPattern("HH:mm"), time);
    }

    public String timeOfDay(Instant time) {
        return format(DateTimeFormatter.ofPattern("HH:mm:ss"), time);
    }

    /** As a {@code datetime-local} input holds it. */
    public String pickerTime(Instant time) {
        return format(DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm"), time);
    }

    private String format(DateTimeFormatter format, Instant time) {
        return format.withLocale(locale()).withZone(zone).format(time);
    }

    private Locale locale() {
        return language == Language.ENGLISH ? Locale.ENGLISH : Locale.TAIWAN;
    }

    private Map<String, String> texts() {
        return requireNonNull(TEXTS.get(language));
    }

    static Map<String, String> read(String name) {
        try (InputStream texts = Wording.class.getResourceAsStream("/translations/" + name + ".json")) {
            return new ObjectMapper().readValue(texts, new TypeReference<Map<String, String>>() {});
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
