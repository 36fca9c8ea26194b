package io.waymark.analytics.coverage;

import io.waymark.contract.internal.CoverageApi.CoverageGap;
import io.waymark.core.policy.Policy;
import java.time.Instant;

/** A stretch of time for which the counts may be short. */
public record Gap(Reason reason, Instant from, Instant to) {
    /** Stored by name. Replicas of release 1.0.0 fail on a stored name that they don't know. */
    public enum Reason {
        NOT_RECORDED("Clicks were not being recorded."),
        BEST_EFFORT("Clicks were recorded on a best-effort basis, so some may be missing."),
        SAMPLED("Only a sample of the clicks was recorded."),
        LOST("A redirect service dropped clicks or was killed, or Kafka lost some."),
        UNREADABLE("A record of clicks could not be read."),
        EXPIRED("Clicks passed their retention before they were counted."),
        FUTURE("That time has not come yet."),
        BEHIND("Clicks are still waiting in Kafka, or Kafka isn't answering."),
        RECOUNTING("A recount is under way, or failed and must be run again.");

        private final String detail;

        Reason(String detail) {
            this.detail = detail;
        }
    }

    public static Gap of(Reason reason, long fromMillis, long toMillis) {
        return new Gap(reason, Instant.ofEpochMilli(fromMillis), Instant.ofEpochMilli(toMillis));
    }

    CoverageGap view() {
        return new CoverageGap(Policy.spelling(reason), from, to, reason.detail);
    }
}
