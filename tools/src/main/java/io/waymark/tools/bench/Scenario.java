package io.waymark.tools.bench;

/** One measurement of {@code waymark bench}. Add it to the list in {@link BenchCommand}. */
interface Scenario {
    /** What the user types to run it alone. */
    String name();

    /** Measures, and adds its figures to the bench's report. A wrong answer from Waymark is an exception. */
    void run(Bench bench) throws Exception;
}
