package io.waymark.create.link.code;

/** Watches how often drawn codes are taken already, and asks for one more symbol when that passes a threshold. */
final class CollisionWatch {
    /** A rate is judged over at least this many draws, so that a little bad luck decides nothing. */
    private static final int WINDOW = 1_000;

    private final double threshold;
    private int length;
    private long drawn;
    private long collided;

    CollisionWatch(double threshold) {
        this.threshold = threshold;
    }

    synchronized int length() {
        return length;
    }

    synchronized void observe(int drawnAtLength, int draws, int collisions) {
        if (drawnAtLength < length) {
            // Many requests see the same crowding; it is answered once.
            return;
        }
        if (drawnAtLength > length) {
            restart(drawnAtLength);
        }
        drawn += draws;
        collided += collisions;
        if (collided > threshold * Math.max(drawn, WINDOW)) {
            restart(length + 1);
        } else if (drawn >= WINDOW) {
            restart(length);
        }
    }

    private void restart(int atLength) {
        length = atLength;
        drawn = 0;
        collided = 0;
    }
}
