package io.waymark.cli.sunset;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import java.io.PrintWriter;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The server and the output of a sunset command. */
final class Session {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Mixin
    private ServerOptions server;

    @Option(names = "--json", description = "Print the API's answer.")
    private boolean json;

    Api api() {
        return server.connectAsOperator();
    }

    int print(JsonNode answer, Function<JsonNode, Stream<String>> lines) {
        PrintWriter out = command.commandLine().getOut();
        (json ? Stream.of(answer.toString()) : lines.apply(answer)).forEach(out::println);
        return 0;
    }
}
