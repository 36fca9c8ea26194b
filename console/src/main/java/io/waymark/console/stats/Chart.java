package io.waymark.console.stats;

import io.waymark.contract.stats.Stats;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Clicks over time as stacked bars. Heights are percentages of {@code top}. */
public record Chart(long top, List<Bar> bars) {
    /** People stand on the axis, and machines on top of them. */
    public record Bar(
            String label,
            long people,
            long machines,
            double peopleHeight,
            double machinesHeight,
            double importedHeight) {
        public double importedTop() {
            return 100 - importedHeight;
        }

        public double peopleTop() {
            return 100 - peopleHeight;
        }

        public double machinesTop() {
            return peopleTop() - machinesHeight;
        }
    }

    static Chart of(List<Stats.Point> series, Function<Instant, String> label) {
        long top = roundUp(series.stream()
                .mapToLong(point -> point.clicks() + point.automated())
                .max()
                .orElse(0));
        List<Bar> bars = new ArrayList<>();
        for (Stats.Point point : series) {
            long people = point.clicks();
            long machines = point.automated();
            Instant start = OffsetDateTime.parse(point.start()).toInstant();
            bars.add(new Bar(
                    label.apply(start),
                    people,
                    machines,
                    100.0 * people / top,
                    100.0 * machines / top,
                    100.0 * point.imported() / top));
        }
        return new Chart(top, bars);
    }

    /** An even, round number, so that the middle line has a whole label too. */
    static long roundUp(long highest) {
        long step = 2;
        for (int i = 0; step * 5 < highest; i++) {
            step = i % 2 == 0 ? step * 5 : step * 2;
        }
        return Math.max(1, (highest + step - 1) / step) * step;
    }

    public long middle() {
        return top / 2;
    }

    /** The labels of the first, middle and last bar. */
    public List<String> ticks() {
        return bars.isEmpty()
                ? List.of()
                : Stream.of(0, bars.size() / 2, bars.size() - 1)
                        .map(i -> bars.get(i).label())
                        .distinct()
                        .toList();
    }
}
