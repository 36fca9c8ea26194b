package io.waymark.export.archive;

import io.waymark.archive.format.Differences;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.export.job.Job;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An archive that the service keeps, or is yet to write.
 *
 * @param differences how its target answers otherwise than the live service, for some links
 * @param notes the same, for all links
 */
public record KeptArchive(
        UUID id,
        Job.State state,

        @Schema(implementation = String.class, examples = "nginx")
        Format format,

        Instant requestedAt,
        @Nullable Instant finishedAt,
        long links,
        long bytes,
        List<Differences.Count> differences,
        List<String> notes,
        @Nullable String error) {

    /** What its job leaves behind. */
    record Written(long links, long bytes, List<Differences.Count> differences, List<String> notes) {}

    static KeptArchive of(Job job) {
        Written written = job.result(Written.class).orElse(new Written(0, 0, List.of(), List.of()));
        return new KeptArchive(
                job.id(),
                job.state(),
                job.request(TargetOptions.class).format(),
                job.requestedAt(),
                job.finishedAt(),
                written.links(),
                written.bytes(),
                written.differences(),
                written.notes(),
                job.error());
    }
}
