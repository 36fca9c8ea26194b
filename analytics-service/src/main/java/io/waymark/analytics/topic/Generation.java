package io.waymark.analytics.topic;

/**
 * One unbroken life of the clicks topic. Each committed offset names its generation, because a consumer that has not yet
 * noticed a new topic can still commit an offset of the old one.
 */
public record Generation(int number) {
    public String commitMetadata() {
        return "generation " + number;
    }

    /** An offset with no metadata is from release 1.0.0 or from an operator, and is believed. */
    public boolean accepts(String commitMetadata) {
        return commitMetadata.isEmpty() || commitMetadata.equals(commitMetadata());
    }
}
