package io.waymark.export.job;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.policy.Policy;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A piece of long work, with its request and result as JSON. */
public record Job(
        UUID id,
        String kind,
        State state,
        int attempts,
        String request,
        @Nullable String result,
        @Nullable String error,
        Instant requestedAt,
        @Nullable Instant finishedAt) {

    /** How far a job has come. */
    @Schema(name = "ExportJobState")
    public enum State {
        QUEUED,
        RUNNING,
        DONE,
        FAILED;

        @JsonValue
        public String spelling() {
            return Policy.spelling(this);
        }
    }

    public boolean isOpen() {
        return state == State.QUEUED || state == State.RUNNING;
    }

    public boolean isDone() {
        return state == State.DONE;
    }

    public <T> T request(Class<T> type) {
        return read(request, type);
    }

    public <T> Optional<T> result(Class<T> type) {
        return Optional.ofNullable(result).map(json -> read(json, type));
    }

    private static <T> T read(String json, Class<T> type) {
        try {
            return ArchiveJson.MAPPER.readValue(json, type);
        } catch (JsonProcessingException damaged) {
            throw new IllegalStateException("A stored job can't be read as " + type, damaged);
        }
    }
}
