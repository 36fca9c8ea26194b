package io.waymark.system.domain;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A program from the PATH that listens on loopback, for the length of a test. Its log is below {@code target/waymark}. */
class Tool extends ChildProcess implements AutoCloseable {
    private final String program;
    private final List<String> arguments = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    Tool(String program, int port) {
        super(
                program,
                port,
                new Folder(Path.of("target", "waymark", program + "-" + Secrets.randomHex(4))),
                Lifetime.ATTACHED);
        this.program = program;
    }

    /** Replaces the arguments, from the next start. */
    final Tool withArguments(List<String> given) {
        arguments.clear();
        arguments.addAll(given);
        return this;
    }

    final Tool withVariables(Map<String, String> given) {
        environment.putAll(given);
        return this;
    }

    @Override
    protected final ProcessBuilder command() {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.concat(Stream.of(Programs.require(program)), arguments.stream())
                        .toList());
        builder.environment()
                .keySet()
                .removeIf(variable -> variable.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().putAll(environment);
        return builder;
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
