package io.waymark.cli.sunset;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.stream.Stream;

/** The sunset's API answers, for reading. */
final class SunsetLines {
    private SunsetLines() {}

    static Stream<String> status(JsonNode sunset) {
        return Streams.concat(
                Stream.of("Stage: " + sunset.path("stage").asText()),
                sunset.path("dates")
                        .propertyStream()
                        .map(date -> "  %-13s %s"
                                .formatted(date.getKey(), date.getValue().asText())),
                sunset.path("notices")
                        .valueStream()
                        .map(notice -> notice.path("text").asText()));
    }

    static Stream<String> preview(JsonNode preview) {
        return Stream.concat(texts("", preview.path("effects")), texts("Not yet: ", preview.path("obstacles")));
    }

    static Stream<String> domain(JsonNode item) {
        String renewal = item.hasNonNull("renewedBy")
                ? ", renewed by " + item.get("renewedBy").asText() + ", lapses on "
                        + item.path("lapsesOn").asText()
                : "";
        return Stream.concat(
                Stream.of(item.path("domain").asText()
                        + (item.path("settled").asBoolean() ? ": settled" : ": open")
                        + renewal),
                texts("  ", item.path("open")));
    }

    static Stream<String> retirement(JsonNode run) {
        String outcome = run.path("dryRun").asBoolean()
                ? "Nothing was changed: add --yes to retire them."
                : "They show a notice until " + run.path("endsAt").asText() + ".";
        return Stream.concat(
                Stream.of("Idle: %,d of %,d links that are old enough. %s"
                        .formatted(
                                run.path("idle").asLong(), run.path("examined").asLong(), outcome)),
                texts("  ", run.path("sample")));
    }

    private static Stream<String> texts(String prefix, JsonNode list) {
        return list.valueStream().map(text -> prefix + text.asText());
    }
}
