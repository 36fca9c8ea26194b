package io.waymark.system.deploy;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A program from the PATH that listens on a loopback port. */
final class Tool extends ChildProcess implements AutoCloseable {
    private final List<String> arguments;

    Tool(Path folder, String program, int port, String... arguments) {
        super(program, port, new Folder(folder), Lifetime.ATTACHED);
        this.arguments = List.of(arguments);
    }

    /** Caddy, serving plain HTTP on the port with these directives and the shipped snippets. */
    static Tool caddy(Path folder, String directives) throws IOException {
        int port = Ports.free();
        Path file = Files.writeString(folder.resolve("Caddyfile"), """
                {
                    admin off
                    auto_https off
                }
                import "%s"
                :%d {
                    bind 127.0.0.1
                    %s
                }
                """.formatted(
                        Waymark.checkout().resolve("deploy/caddy/waymark.caddy"), port, directives));
        Tool caddy = new Tool(folder, "caddy", port, "run", "--config", file.toString());
        caddy.start();
        return caddy;
    }

    @Override
    protected ProcessBuilder command() {
        ProcessBuilder builder = new ProcessBuilder(Programs.require(name()))
                .directory(dataFolder().toFile());
        builder.command().addAll(arguments);
        builder.environment()
                .putAll(Map.of(
                        "XDG_DATA_HOME",
                        dataFolder().toString(),
                        "XDG_CONFIG_HOME",
                        dataFolder().toString()));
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
