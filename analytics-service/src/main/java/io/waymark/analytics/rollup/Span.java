package io.waymark.analytics.rollup;

/** The first and last of some times; both are 0 until there is one. */
final class Span {
    private long first;
    private long last;

    void include(long millis) {
        if (millis != 0) {
            first = first == 0 ? millis : Math.min(first, millis);
            last = Math.max(last, millis);
        }
    }

    long first() {
        return first;
    }

    long last() {
        return last;
    }
}
