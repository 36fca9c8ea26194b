package io.waymark.cli.links;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.remote.Terminal;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.link.LinkView;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** Prints a result for a person or, with {@code --json}, as the API gave it. */
public final class Output {
    @Option(names = "--json", description = "Print JSON, one object a line.")
    private boolean json;

    public boolean isJson() {
        return json;
    }

    public <T> void print(T result, Function<T, String> forPeople) {
        System.out.println(json ? asJson(result) : Terminal.plain(forPeople.apply(result)));
    }

    /** Also for the commands whose {@code --json} has its own help or writer. */
    public static String asJson(Object result) {
        return ContractJson.MAPPER.valueToTree(result).toString();
    }

    void printLink(LinkView link) {
        print(link, Output::describe);
    }

    static void warnAbout(LinkView link) {
        requireNonNullElse(link.warnings(), List.<String>of())
                .forEach(warning -> System.err.println(Terminal.plain(warning)));
    }

    private static String describe(LinkView link) {
        String title = link.title() == null ? "" : "  (" + link.title() + ")";
        return "%-32s  %-8s  %s  %s%s"
                .formatted(
                        link.shortUrl(),
                        link.status(),
                        LocalDate.ofInstant(link.createdAt(), ZoneOffset.UTC),
                        requireNonNullElse(link.url(), "-"),
                        title);
    }
}
