package io.waymark.tools.bench;

import com.google.common.base.Stopwatch;
import io.waymark.cli.local.Checkout;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** How long {@code serve} takes to start on a home that has run before, against {@code up} on the same home. */
final class LaterStart implements Scenario {
    @Override
    public String name() {
        return "start";
    }

    @Override
    public void run(Bench bench) throws IOException {
        Path home = bench.newFolder();
        int port = IntStream.generate(Ports::free)
                .limit(100)
                .filter(first -> Ports.isFree(first + 1))
                .findFirst()
                .orElseThrow();
        double serve = secondStart("serve", home, port);
        double up = secondStart("up", home, port);
        bench.report().atMost("a later serve, as a share of a later up", serve / up, 0.5);
        bench.report().figure("  serve, seconds", serve);
        bench.report().figure("  up, seconds", up);
    }

    private static double secondStart(String command, Path home, int port) {
        start(command, home, port);
        return start(command, home, port);
    }

    private static double start(String command, Path home, int port) {
        Stopwatch took = Stopwatch.createStarted();
        try {
            waymark(home, port, command, "--detach");
            return took.elapsed().toMillis() / 1000.0;
        } finally {
            waymark(home, port, "down");
        }
    }

    private static void waymark(Path home, int port, String... arguments) {
        ProcessBuilder command =
                new ProcessBuilder(Checkout.current().root().resolve("waymark").toString());
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeIf(variable -> variable.startsWith("WAYMARK_"));
        command.environment().put("WAYMARK_HOME", home.toString());
        command.environment().put("WAYMARK_PORT", Integer.toString(port));
        Programs.run(command);
    }
}
