package io.waymark.core.click;

import java.util.List;

/** The seam for clicks. The redirect service hands them to Kafka by it, and Kafka's consumers to the features that read them. */
public interface ClickHandler {
    /** Returns once they are safe. If it throws, all of them come again. */
    void handle(List<ClickRecord> records);
}
