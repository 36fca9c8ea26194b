package io.waymark.cli.archive;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.archive.ArchivesApi.KeptArchive;
import io.waymark.contract.archive.ArchivesApi.NewArchive;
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
        ArchivesApi archives = server.connectAsOperator().of(ArchivesApi.class);
        KeptArchive kept = RemoteJobs.await(archives.write(new NewArchive(format, false, false)), archives::get);
        command.commandLine()
                .getOut()
                .println(
                        json
                                ? Output.asJson(kept)
                                : "Kept %,d links as archive %s.".formatted(kept.links(), kept.id()));
        return 0;
    }
}
