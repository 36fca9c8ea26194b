package io.waymark.cli.archive;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.cli.remote.Api;
import io.waymark.core.input.InvalidInputException;
import java.time.Duration;
import java.util.Set;

/** Waits for the export service's long work. */
public final class RemoteJobs {
    private static final Duration POLL = Duration.ofMillis(500);

    private RemoteJobs() {}

    /** Starts a job by a POST to {@code path}, and returns it when it is done. A failure is thrown, with its cause. */
    public static JsonNode run(Api api, String path, Object request) throws InterruptedException {
        JsonNode job = api.post(path, request);
        while (Set.of("queued", "running").contains(job.path("state").asText())) {
            Thread.sleep(POLL.toMillis());
            String route = path + "/" + job.path("id").asText();
            job = Api.patiently(() -> api.get(route));
        }
        if (job.hasNonNull("error")) {
            throw new InvalidInputException("failed", job.get("error").asText());
        }
        return job;
    }
}
