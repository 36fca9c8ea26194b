package io.waymark.stack.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds and runs programs that end by themselves. */
public final class Programs {
    /**
     * For a JVM whose start-up time and memory matter more than its peak speed. The last option keeps a full collection
     * from leaving filler behind, which would look like a leak.
     */
    public static final List<String> LIGHT_JVM =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms32m", "-XX:MarkSweepDeadRatio=0");

    private Programs() {}

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Looks on the PATH, then where Debian puts servers such as nginx. */
    public static Optional<Path> find(String name) {
        return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":"))
                .map(directory -> Path.of(directory, name).toAbsolutePath())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    public static String require(String name) {
        return find(name)
                .orElseThrow(() -> new StackException(name + " is needed, and is not on the PATH."))
                .toString();
    }

    public static String run(String... command) {
        return run(new ProcessBuilder(command));
    }

    /** Returns what the program printed, or fails with it. */
    public static String run(ProcessBuilder builder) {
        return run(builder, line -> {});
    }

    /** The same, and shows the listener each line as it comes. */
    public static String run(ProcessBuilder builder, Consumer<String> listener) {
        String program = builder.command().get(0);
        try {
            Process process = builder.redirectErrorStream(true).start();
            process.getOutputStream().close();
            StringBuilder printed = new StringBuilder();
            try (Scanner lines = new Scanner(process.getInputStream(), UTF_8).useDelimiter("(?<=\n)")) {
                lines.tokens().forEach(line -> {
                    listener.accept(line.stripTrailing());
                    printed.append(line);
                });
            }
            String output = printed.toString();
            if (process.onExit().join().exitValue() != 0) {
                throw new StackException(program + " failed:\n" + output.strip());
            }
            return output;
        } catch (IOException e) {
            throw new StackException("Cannot run " + program + ": " + e.getMessage(), e);
        }
    }

    public static boolean succeeds(List<String> command) {
        try {
            run(new ProcessBuilder(command));
            return true;
        } catch (StackException failed) {
            return false;
        }
    }
}
