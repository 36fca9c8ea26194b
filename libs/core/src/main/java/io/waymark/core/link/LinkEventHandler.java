package io.waymark.core.link;

import java.util.List;

/** The seam for link events. The outbox hands them to Kafka by it, and Kafka's consumer to the scanner. */
public interface LinkEventHandler {
    /** Returns once they are safe. If it throws, all of them come again. */
    void handle(List<LinkEvent> events);
}
