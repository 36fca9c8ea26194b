package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An image that .ci/images has unpacked. It runs as a container engine would run it, but on this machine's network. */
final class UnpackedImage {
    private final Path root;
    private final JsonNode config;

    UnpackedImage(String module) throws IOException {
        Path folder =
                Waymark.checkout().resolve("deploy/images/target/unpacked").resolve(module);
        assertThat(folder).as("Run .ci/images first").exists();
        this.root = folder.resolve("root");
        this.config = new ObjectMapper()
                .readTree(folder.resolve("config.json").toFile())
                .get("config");
    }

    /** Not yet started. Only /tmp and a new volume at /data can be written. */
    Tool container(int port, Map<String, String> settings) throws IOException {
        List<String> user = Splitter.on(':').splitToList(config.get("User").asText());
        assertThat(user).doesNotContain("0", "root");
        String volumeMode = Programs.run(
                        "stat", "--format=%a", root.resolve("data").toString())
                .strip();
        List<Object> arguments = new ArrayList<>(List.of("--ro-bind", root, "/", "--proc", "/proc", "--dev", "/dev"));
        arguments.addAll(
                List.of("--perms", "1777", "--tmpfs", "/tmp", "--perms", "0" + volumeMode, "--tmpfs", "/data"));
        Files.writeString(root.resolve("etc/hosts"), "127.0.0.1 localhost\n");
        arguments.addAll(List.of(
                "--unshare-pid",
                "--die-with-parent",
                "--chdir",
                config.get("WorkingDir").asText(),
                "--clearenv"));
        for (JsonNode variable : config.get("Env")) {
            arguments.add("--setenv");
            arguments.addAll(Splitter.on('=').limit(2).splitToList(variable.asText()));
        }
        settings.forEach((name, value) -> arguments.addAll(List.of("--setenv", name, value)));
        arguments.addAll(
                List.of("setpriv", "--reuid", user.get(0), "--regid", user.get(1), "--clear-groups", "--no-new-privs"));
        Stream.of("Entrypoint", "Cmd")
                .flatMap(key -> config.path(key).valueStream())
                .map(JsonNode::asText)
                .forEach(arguments::add);
        return new Tool(
                        "bwrap",
                        port,
                        Tool.keptFolder(root.getParent().getFileName().toString()))
                .withArguments(arguments.toArray());
    }
}
