package io.waymark.create.destination;

/** Knows our own hosts, to which no link may lead. */
public interface ShortHosts {
    /** Whether a normalized host is a short domain. */
    boolean isOurs(String host);
}
