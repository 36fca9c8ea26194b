package io.waymark.cli.sunset;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.archive.SunsetApi;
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

    SunsetApi api() {
        return server.connectAsOperator().of(SunsetApi.class);
    }

    <T> int print(T answer, Function<T, Stream<String>> lines) {
        PrintWriter out = command.commandLine().getOut();
        (json ? Stream.of(Output.asJson(answer)) : lines.apply(answer).map(Terminal::plain)).forEach(out::println);
        return 0;
    }
}
