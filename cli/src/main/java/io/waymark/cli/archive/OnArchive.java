package io.waymark.cli.archive;

import io.waymark.archive.table.ArchiveJson;
import io.waymark.cli.remote.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What the commands that work on an archive's folder share. */
final class OnArchive {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "DIR", description = "The archive's folder.")
    private Path folder;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    Path folder() {
        return folder;
    }

    void print(Object result, String sentence, List<String> details) throws IOException {
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(ArchiveJson.MAPPER.writeValueAsString(result));
        } else {
            details.stream().map(Terminal::plain).forEach(out::println);
            out.println(sentence);
        }
    }

    void progress(String line) {
        command.commandLine().getErr().println(line);
    }
}
