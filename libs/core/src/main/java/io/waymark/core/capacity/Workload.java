package io.waymark.core.capacity;

/**
 * What an installation is expected to carry.
 *
 * @param viralPeak clicks a second on one link
 * @param sendSize links in the largest per-recipient send
 * @param years how far ahead to look
 */
public record Workload(long dailyLinks, long viralPeak, long sendSize, int years) {
    /** Codes are never given back, so every link made counts for ever. */
    public long linksEver() {
        return dailyLinks * 365 * years;
    }
}
