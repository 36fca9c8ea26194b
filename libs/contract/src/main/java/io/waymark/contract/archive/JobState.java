package io.waymark.contract.archive;

import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.policy.Policy;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** How far a job of the export service has come. */
@Schema(name = "ExportJobState")
public enum JobState {
    QUEUED,
    RUNNING,
    DONE,
    FAILED;

    @JsonValue
    public String spelling() {
        return Policy.spelling(this);
    }

    public boolean isOpen() {
        return this == QUEUED || this == RUNNING;
    }
}
