package io.waymark.cli.archive;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.cli.remote.ServerOptions;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "keep",
        description = "Has the export service write an archive to its own folder or bucket, and waits for it.")
final class KeepCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ServerOptions server;

    @Option(names = "--format", description = "The archive's format (default: ${DEFAULT-VALUE}).")
    private String format = "nginx";

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws InterruptedException {
        JsonNode kept = RemoteJobs.run(server.connectAsOperator(), "/api/v1/archives", Map.of("format", format));
        command.commandLine()
                .getOut()
                .println(
                        json
                                ? kept
                                : "Kept %,d links as archive %s."
                                        .formatted(
                                                kept.path("links").asLong(),
                                                kept.path("id").asText()));
        return 0;
    }
}
