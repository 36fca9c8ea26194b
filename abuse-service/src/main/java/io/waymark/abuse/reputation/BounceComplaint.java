package io.waymark.abuse.reputation;

/**
 * A bounce's charge against one of our domains.
 *
 * @param marker which kind of filter refused the mail
 * @param named whether the refusal names the domain; if not, it blames some link, and the returned mail has ours
 */
public record BounceComplaint(String domain, String marker, boolean named) {}
