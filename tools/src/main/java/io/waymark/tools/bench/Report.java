package io.waymark.tools.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The figures of a run, and how they compare with their targets. */
final class Report {
    private static final String ROW = "%-12s %-58s %14s  %s";

    private final List<String> rows = new ArrayList<>();
    private String scenario = "";
    private boolean missed;

    void begin(String name) {
        scenario = name;
    }

    /** A figure with no target. Its unit goes in {@code what}. */
    void figure(String what, double value) {
        rows.add(ROW.formatted(scenario, what, number(value), "").stripTrailing());
    }

    void atLeast(String what, double value, double target) {
        judge(what, value, "at least " + number(target), value >= target);
    }

    void atMost(String what, double value, double target) {
        judge(what, value, "at most " + number(target), value <= target);
    }

    boolean missedATarget() {
        return missed;
    }

    String table() {
        return rows.isEmpty()
                ? ""
                : ROW.formatted("SCENARIO", "MEASURE", "VALUE", "TARGET") + "\n" + String.join("\n", rows) + "\n";
    }

    private void judge(String what, double value, String target, boolean met) {
        missed |= !met;
        rows.add(ROW.formatted(scenario, what, number(value), target + (met ? ": met" : ": MISSED")));
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, Math.abs(value) >= 100 ? "%,.0f" : "%.2f", value);
    }
}
