package io.waymark.system.archive;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A server from the PATH, on loopback. */
final class Tool extends ChildProcess implements AutoCloseable {
    private final List<String> command;
    private final Map<String, String> environment;

    Tool(String program, int port, Path folder, Map<String, String> environment, Object... arguments) {
        super(program, port, new Folder(folder), Lifetime.ATTACHED);
        this.command = Stream.concat(
                        Stream.of(Programs.require(program)),
                        Arrays.stream(arguments).map(String::valueOf))
                .toList();
        this.environment = environment;
        start();
    }

    /** With nothing of its own in the http block but where to keep temporary files. */
    static Tool nginx(Path archive, int port, Path folder) throws IOException {
        String temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path tmp;")
                .collect(Collectors.joining());
        Path config = Files.writeString(
                Files.createDirectories(folder).resolve("nginx.conf"),
                "daemon off; pid nginx.pid; error_log stderr warn; events {} http { access_log off; " + temporary
                        + " include " + archive.resolve("waymark.conf") + "; }");
        return new Tool("nginx", port, folder, Map.of(), "-e", "stderr", "-p", folder, "-c", config);
    }

    static Tool caddy(Path archive, int port, Path folder, Map<String, String> environment) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(Map.of("XDG_DATA_HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString()));
        return new Tool("caddy", port, folder, all, "run", "--config", archive.resolve("caddy.json"));
    }

    @Override
    protected ProcessBuilder command() {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(dataFolder().toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().putAll(environment);
        return builder;
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port());
    }

    @Override
    public void close() {
        kill();
    }
}
