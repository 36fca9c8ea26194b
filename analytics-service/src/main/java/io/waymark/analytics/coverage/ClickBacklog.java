package io.waymark.analytics.coverage;

import java.time.Duration;

/** The clicks that are on their way to being counted. */
public interface ClickBacklog {
    /** Whether all that it holds now is counted within the time given. False too if that can't be told. */
    boolean drainsWithin(Duration patience);
}
