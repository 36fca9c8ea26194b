package io.waymark.export.job;

import java.io.IOException;

/** One kind of job. After a crash it is run again from its start, so it must be safe to repeat. */
public interface Work {
    String kind();

    /** Returns the result, which is stored as JSON. */
    Object run(Job job) throws IOException;
}
