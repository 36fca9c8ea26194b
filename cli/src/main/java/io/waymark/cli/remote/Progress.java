package io.waymark.cli.remote;

import com.google.common.base.Stopwatch;
import java.time.Duration;

/** Says on standard error how far long work is: in place on a terminal, and now and then in a log. */
public final class Progress implements AutoCloseable {
    // Java 17 has no Console.isTerminal.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean inPlace = System.console() != null;

    private final Duration pause = inPlace ? Duration.ofMillis(200) : Duration.ofSeconds(5);
    private final Stopwatch sinceShown = Stopwatch.createStarted();
    private int width;

    public void show(long done, long total, String unit) {
        show("%,d of %,d %s (%d%%)".formatted(done, total, unit, 100 * done / Math.max(1, total)));
    }

    public void show(String state) {
        if (sinceShown.elapsed().compareTo(pause) < 0) {
            return;
        }
        sinceShown.reset().start();
        clear();
        System.err.print(inPlace ? state : state + System.lineSeparator());
        width = inPlace ? state.length() : 0;
    }

    /** Makes room for other output. */
    public void clear() {
        if (width > 0) {
            System.err.print("\r" + " ".repeat(width) + "\r");
            width = 0;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
