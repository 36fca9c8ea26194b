package io.waymark.system.tools;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A server from the PATH, on loopback, for the length of a test. It runs in its data folder, and uses no proxy. */
public class Tool extends ChildProcess implements AutoCloseable {
    private final Map<String, String> variables = new HashMap<>();
    private List<String> arguments = List.of();

    /** Its data folder and its log are below {@code folder}. */
    public Tool(String program, int port, Path folder) {
        super(program, port, new Folder(folder), Lifetime.ATTACHED);
        variables.put("XDG_DATA_HOME", dataFolder().toString());
        variables.put("XDG_CONFIG_HOME", dataFolder().toString());
    }

    /** Caddy on a Caddyfile or JSON configuration, not yet started. */
    public static Tool caddy(Path config, int port, Path folder) {
        return new Tool("caddy", port, folder).withArguments("run", "--config", config);
    }

    /** A new folder that is kept after the run, beside the services' logs. */
    public static Path keptFolder(String name) {
        return Path.of("target", "waymark", name + "-" + Secrets.randomHex(4)).toAbsolutePath();
    }

    /** Replaces the arguments, from the next start. */
    public final Tool withArguments(Object... given) {
        arguments = Stream.of(given).map(String::valueOf).toList();
        return this;
    }

    public final Tool with(String variable, Object value) {
        variables.put(variable, value.toString());
        return this;
    }

    public final Tool started() {
        start();
        return this;
    }

    /** The same program and variables with other arguments, for a subcommand that ends by itself. */
    public final ProcessBuilder command(List<String> given) {
        ProcessBuilder builder = new ProcessBuilder(Programs.require(name()));
        builder.command().addAll(given);
        builder.environment()
                .keySet()
                .removeIf(variable -> variable.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().putAll(variables);
        return builder;
    }

    @Override
    protected final ProcessBuilder command() {
        return command(arguments).directory(dataFolder().toFile());
    }

    @Override
    protected final boolean answers() {
        return Ports.isListening(port());
    }

    @Override
    public final void close() {
        kill();
    }
}
