package io.waymark.analytics.rollup;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.analytics.classify.Cell;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * One subject's UTC day: its clicks by hour, and by each dimension alone. Kinds count machines; the other dimensions
 * count people.
 *
 * <p>It also holds the caps. A value keeps its place for the day even at zero, so a click always falls in the same
 * hourly row, and a recount can take it out of that row again.
 */
public record Digest(Map<Integer, Long> people, Map<Integer, Long> machines, Map<Dimension, Map<String, Long>> values) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Dimension[] DIMENSIONS = Dimension.values();

    static Digest empty() {
        return new Digest(new HashMap<>(), new HashMap<>(), new EnumMap<>(Dimension.class));
    }

    public static Digest decode(String json) {
        try {
            return JSON.readValue(json, Digest.class);
        } catch (JsonProcessingException damaged) {
            throw new IllegalStateException(damaged);
        }
    }

    String encode() {
        try {
            return JSON.writeValueAsString(this);
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the cell that the clicks were counted under, once the caps are applied. */
    Cell add(int hourOfDay, Cell cell, long clicks) {
        (cell.isPerson() ? people : machines).merge(hourOfDay, clicks, Long::sum);
        Cell capped = new Cell(
                cell.kind(),
                cell.country(),
                capped(Dimension.CITY, cell),
                cell.device(),
                capped(Dimension.BROWSER, cell),
                capped(Dimension.OS, cell),
                capped(Dimension.REFERRER, cell),
                cell.route());
        for (Dimension dimension : DIMENSIONS) {
            boolean counted = (dimension == Dimension.KIND) != cell.isPerson();
            counts(dimension).merge(dimension.of(capped), counted ? clicks : 0, Long::sum);
        }
        return capped;
    }

    private String capped(Dimension dimension, Cell cell) {
        Map<String, Long> counts = counts(dimension);
        String value = dimension.of(cell);
        return counts.size() < dimension.mostValuesADay() || counts.containsKey(value) ? value : Dimension.OTHER;
    }

    private Map<String, Long> counts(Dimension dimension) {
        return values.computeIfAbsent(dimension, unused -> new HashMap<>(4));
    }
}
