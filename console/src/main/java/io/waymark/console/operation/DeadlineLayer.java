package io.waymark.console.operation;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** One layer's part of the revocation deadline, placed as percentages of the whole. */
public record DeadlineLayer(String name, long seconds, double start, double width) {
    private static final List<String> IN_ORDER = List.of("server", "cdn", "browser", "transit");

    static List<DeadlineLayer> of(JsonNode revocation) {
        double whole = Math.max(1, revocation.path("deadlineSeconds").asLong());
        List<DeadlineLayer> layers = new ArrayList<>();
        long used = 0;
        for (String name : IN_ORDER) {
            long seconds = revocation.path(name + "Seconds").asLong();
            layers.add(new DeadlineLayer(name, seconds, 100 * used / whole, 100 * seconds / whole));
            used += seconds;
        }
        return layers;
    }
}
