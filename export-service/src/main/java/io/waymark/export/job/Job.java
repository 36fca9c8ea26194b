package io.waymark.export.job;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.contract.archive.JobState;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A piece of long work, with its request and result as JSON. */
public record Job(
        UUID id,
        String kind,
        JobState state,
        int attempts,
        String request,
        @Nullable String result,
        @Nullable String error,
        Instant requestedAt,
        @Nullable Instant finishedAt) {

    public boolean isOpen() {
        return state.isOpen();
    }

    public boolean isDone() {
        return state == JobState.DONE;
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
