package io.waymark.stack.process;

/** A server or service that listens on loopback. Each action returns once it has taken effect. */
public interface Part {
    String HOST = "127.0.0.1";

    String name();

    /** The same across restarts. */
    int port();

    boolean isRunning();

    /** Starts the part unless it runs, and waits until it answers. */
    void start();

    /** Asks the part to shut down, and kills it if it takes too long. */
    void stop();

    /** Ends the part as a crash would. */
    void kill();

    /** Suspends the part: its connections stay open and nothing answers. */
    void freeze();

    void thaw();

    default String address() {
        return HOST + ":" + port();
    }

    default void restart() {
        stop();
        start();
    }
}
