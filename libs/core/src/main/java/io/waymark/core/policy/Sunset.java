package io.waymark.core.policy;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import io.waymark.core.input.InvalidInputException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Where an installation stands in shutting down.
 *
 * @param dates when each stage so far began, and when each announced one is to
 */
public record Sunset(SunsetStage stage, Map<SunsetStage, Instant> dates) {
    public static final Sunset NONE = new Sunset(SunsetStage.ACTIVE, Map.of());

    public Sunset {
        dates = ImmutableSortedMap.copyOf(dates);
    }

    /** The next stage, if its date has come. */
    public Optional<SunsetStage> dueAt(Instant now) {
        return stage.later().stream().findFirst().filter(next -> !now.isBefore(dates.getOrDefault(next, Instant.MAX)));
    }

    /** Replaces the dates of the stages to come. */
    public Sunset announcing(Map<SunsetStage, Instant> announced, Instant now) {
        Map<SunsetStage, Instant> next = datesUpTo(stage);
        Instant earliest = now;
        for (SunsetStage later : stage.later().stream().limit(announced.size()).toList()) {
            Instant date = announced.get(later);
            if (date == null) {
                throw new InvalidInputException(
                        "dates",
                        "The stage " + later.spelling()
                                + " needs a date: no stage is skipped, and none that has begun takes one.");
            }
            if (date.isBefore(earliest)) {
                throw new InvalidInputException(
                        "dates",
                        "The date of " + later.spelling() + " is in the past, or before that of the stage it follows.");
            }
            next.put(later, date);
            earliest = date;
        }
        if (announced.size() > stage.later().size()) {
            throw new InvalidInputException(
                    "dates", "A stage that has begun takes no date. The present one is " + stage.spelling() + ".");
        }
        return new Sunset(stage, next);
    }

    /** Going back withdraws every later date, or the clock would undo it at once. */
    public Sunset movedTo(SunsetStage target, Instant now) {
        if (!target.isAfter(stage)) {
            return new Sunset(target, datesUpTo(target));
        }
        Map<SunsetStage, Instant> next = new HashMap<>(dates);
        next.put(target, now);
        return new Sunset(target, next);
    }

    private Map<SunsetStage, Instant> datesUpTo(SunsetStage last) {
        return new HashMap<>(Maps.filterKeys(dates, dated -> !dated.isAfter(last)));
    }
}
