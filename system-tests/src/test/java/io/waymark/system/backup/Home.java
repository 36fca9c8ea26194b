package io.waymark.system.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A WAYMARK_HOME that the packaged command is run on. Its logs stay after the run. */
final class Home implements AutoCloseable {
    final Folder folder = new Folder(Tool.keptFolder("home"));

    private final int port = Ports.freePair();
    private final Map<String, String> settings;
    private @Nullable String token;

    Home(Map<String, String> settings) {
        this.settings = settings;
    }

    /** Gives what the command printed. */
    String run(Object... arguments) throws IOException {
        return run(0, arguments);
    }

    String refusal(Object... arguments) throws IOException {
        return run(1, arguments);
    }

    /** A request to the API by user1, in the workspace team. */
    RequestSpecification api() throws IOException {
        if (token == null) {
            token = run("token", "user1").strip();
        }
        return Waymark.request("http://" + Part.HOST + ":" + (port + 1))
                .contentType(ContentType.JSON)
                .header("Authorization", "Bearer " + token)
                .header("Waymark-Workspace", "team");
    }

    RequestSpecification visitor() {
        return Waymark.visitor(new Tool("waymark", port, folder.root()));
    }

    /** All but the lock, which a refused command may leave. */
    List<Path> contents() {
        return Folder.list(folder.root()).stream()
                .filter(entry -> !entry.endsWith("lock"))
                .toList();
    }

    private String run(int exit, Object[] arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(Programs.java(), "-Dwaymark.root=" + Waymark.checkout());
        command.command().addAll(Programs.LIGHT_JVM);
        command.command().addAll(List.of("-jar", Waymark.checkout() + "/cli/target/waymark-cli.jar"));
        Stream.of(arguments).map(String::valueOf).forEach(command.command()::add);
        command.environment().keySet().removeIf(variable -> variable.startsWith("WAYMARK_"));
        command.environment().putAll(settings);
        command.environment().put("WAYMARK_HOME", folder.root().toString());
        command.environment().put("WAYMARK_PORT", Integer.toString(port));
        Process process = command.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(printed).isEqualTo(exit);
        return printed;
    }

    @Override
    public void close() {
        folder.killAll();
        Folder.delete(folder.data("postgres"));
    }
}
