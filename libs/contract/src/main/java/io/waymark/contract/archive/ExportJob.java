package io.waymark.contract.archive;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the export service's long jobs have in common. */
public interface ExportJob {
    UUID id();

    JobState state();

    @Nullable
    String error();
}
