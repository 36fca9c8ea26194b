package io.waymark.analytics.rollup;

import io.waymark.analytics.classify.Cell;
import java.util.Locale;
import java.util.function.Function;

/** What clicks can be broken down and filtered by. */
public enum Dimension {
    KIND(cell -> cell.kind().spelling(), Integer.MAX_VALUE),
    COUNTRY(Cell::country, Integer.MAX_VALUE),
    CITY(Cell::city, 500),
    DEVICE(Cell::device, Integer.MAX_VALUE),
    BROWSER(Cell::browser, 60),
    OS(Cell::os, 30),
    REFERRER(Cell::referrer, 200);

    /** Stands for the values that came after a dimension's cap was reached. */
    public static final String OTHER = "other";

    @SuppressWarnings("ImmutableEnumChecker") // Each is a plain accessor.
    private final Function<Cell, String> value;

    private final int mostValuesADay;
    private final String column = name().toLowerCase(Locale.ROOT);

    Dimension(Function<Cell, String> value, int mostValuesADay) {
        this.value = value;
        this.mostValuesADay = mostValuesADay;
    }

    /** Its name in the hourly table, and as a query parameter. */
    public String column() {
        return column;
    }

    String of(Cell cell) {
        return value.apply(cell);
    }

    int mostValuesADay() {
        return mostValuesADay;
    }
}
