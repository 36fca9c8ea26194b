package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the packaged command against an installation: the shared one, unless another is given. */
public final class Shell {
    public record Result(int exit, String out, String err) {
        public JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private final Waymark waymark;
    private final Path folder;
    private final String credential;
    private final Map<String, String> variables = new HashMap<>();

    /** With no credential, the command looks for a saved login in the folder. */
    Shell(Path folder, String credential) {
        this(Waymark.shared(), folder, credential);
    }

    public Shell(Waymark waymark, Path folder, String credential) {
        this.waymark = waymark;
        this.folder = folder;
        this.credential = credential;
    }

    public Shell with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    public Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(Programs.java(), "-Xmx128m", "-Dfile.encoding=UTF-8"));
        command.addAll(Programs.LIGHT_JVM);
        command.addAll(List.of(
                "-jar", Waymark.checkout().resolve("cli/target/waymark-cli.jar").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment()
                .putAll(Map.of(
                        "WAYMARK_API_URL",
                        waymark.apiUrl(),
                        "WAYMARK_TOKEN",
                        credential,
                        "XDG_CONFIG_HOME",
                        folder.toString()));
        builder.environment().putAll(variables);
        return builder.start();
    }

    public Result finish(Process process) throws IOException {
        int exit = process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
        return new Result(exit, Files.readString(folder.resolve("stdout")).strip(), errors());
    }

    public String errors() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    public Result run(int exit, String... arguments) throws IOException {
        Result result = finish(start(arguments));
        assertThat(result.exit()).as("%s", result).isEqualTo(exit);
        return result;
    }
}
