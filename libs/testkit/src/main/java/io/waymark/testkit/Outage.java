package io.waymark.testkit;

import io.waymark.stack.process.Part;

/** A fault that is repaired when it is closed, so that no other test sees it. */
public final class Outage implements AutoCloseable {
    private final Part part;

    private Outage(Part part) {
        this.part = part;
    }

    public static Outage stop(Part part) {
        part.stop();
        return new Outage(part);
    }

    public static Outage kill(Part part) {
        part.kill();
        return new Outage(part);
    }

    /** Connections stay open and nothing answers. */
    public static Outage freeze(Part part) {
        part.freeze();
        return new Outage(part);
    }

    /** Returns once the part answers again. */
    @Override
    public void close() {
        part.thaw();
        part.start();
    }
}
