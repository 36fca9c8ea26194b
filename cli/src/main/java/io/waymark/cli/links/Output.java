package io.waymark.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import io.waymark.cli.remote.Terminal;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Prints a result for a person or, with {@code --json}, as the API gave it. */
final class Output {
    @Option(names = "--json", description = "Print JSON, one object a line.")
    private boolean json;

    boolean isJson() {
        return json;
    }

    void print(JsonNode result, Function<JsonNode, String> forPeople) {
        System.out.println(json ? result.toString() : Terminal.plain(forPeople.apply(result)));
    }

    void printLink(JsonNode link) {
        print(link, Output::describe);
    }

    private static String describe(JsonNode link) {
        String title = link.hasNonNull("title") ? "  (" + link.path("title").asText() + ")" : "";
        return "%-32s  %-8s  %s  %s%s"
                .formatted(
                        link.path("shortUrl").asText(),
                        link.path("status").asText(),
                        Ascii.truncate(link.path("createdAt").asText(), "2030-01-31".length(), ""),
                        link.path("url").asText("-"),
                        title);
    }
}
