package io.waymark.export.archive;

import com.google.common.collect.Lists;
import io.quarkus.runtime.Startup;
import io.waymark.archive.format.Differences;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.s3.S3Access;
import io.waymark.contract.archive.ArchivesApi.DifferenceCount;
import io.waymark.contract.archive.ArchivesApi.KeptArchive;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.export.job.Job;
import io.waymark.export.job.Jobs;
import io.waymark.export.job.Work;
import io.waymark.export.mapping.Scope;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;

/** The archives that the service keeps: it writes them as jobs, and removes old ones. */
@Singleton
@Startup
public final class Archives implements Work {
    static final String KIND = "archive";

    private static final DateTimeFormatter IN_NAMES =
            DateTimeFormatter.ofPattern("yyyyMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);

    private final Jobs jobs;
    private final ArchiveMaker maker;
    private final ArchiveStore store;
    private final TargetOptions usual;

    Archives(Jobs jobs, ArchiveMaker maker, ArchiveSettings settings, SiteSettings site) {
        this.jobs = jobs;
        this.maker = maker;
        this.usual = TargetOptions.standard(Format.parse(settings.format()), false, false);
        if (!usual.format().answersExactly()) {
            throw new InvalidInputException(
                    "WAYMARK_ARCHIVE_FORMAT",
                    "WAYMARK_ARCHIVE_FORMAT must be nginx, caddy or table, which never leave a link out.");
        }
        this.store = settings.bucket().isPresent()
                ? bucket(settings, settings.bucket().get())
                : new FolderStore(settings.folder().orElse(site.dataDir().resolve("archives")));
    }

    private static ArchiveStore bucket(ArchiveSettings settings, String bucket) {
        if (settings.accessKey().isEmpty() || settings.secretKey().isEmpty()) {
            throw new InvalidInputException(
                    "WAYMARK_ARCHIVE_S3_BUCKET",
                    "A bucket needs WAYMARK_ARCHIVE_S3_ACCESS_KEY and WAYMARK_ARCHIVE_S3_SECRET_KEY.");
        }
        return new BucketStore(
                S3Access.connect(
                        settings.endpoint().orElse(null),
                        settings.region(),
                        settings.accessKey().get(),
                        settings.secretKey().get(),
                        null),
                bucket,
                settings.prefix());
    }

    /** Whether one that can serve every link shows the table as it was at this time, or later. */
    public boolean hasOneSince(Instant time) {
        return newestComplete().filter(job -> !job.requestedAt().isBefore(time)).isPresent();
    }

    Optional<Job> newestComplete() {
        return jobs.ofKind(KIND).stream()
                .filter(job -> job.isDone()
                        && job.request(TargetOptions.class).format().answersExactly())
                .findFirst();
    }

    /** Asks for one in the usual format, for a caller that won't ask again. */
    public void requestAnother() {
        jobs.add(KIND, usual);
    }

    /** The same, unless one is on its way or has just failed. */
    public void request() {
        jobs.ensure(KIND, usual);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Object run(Job job) throws IOException {
        try (ArchiveMaker.Packed packed = maker.make(Scope.ALL, job.request(TargetOptions.class))) {
            long bytes = Files.size(packed.zip());
            store.put(fileName(job), packed.zip());
            return new Written(
                    packed.manifest().links(),
                    bytes,
                    packed.manifest().differences(),
                    packed.manifest().notes());
        }
    }

    InputStream open(Job job) throws IOException {
        try {
            return store.open(fileName(job));
        } catch (NoSuchFileException missing) {
            throw ProblemType.NOT_FOUND
                    .with("The archive's file is gone, or is in a folder that another replica doesn't share.")
                    .exception();
        }
    }

    void remove(Job job) throws IOException {
        store.remove(fileName(job));
        jobs.remove(job);
    }

    static String fileName(Job job) {
        return "waymark-" + IN_NAMES.format(job.requestedAt()) + "-"
                + job.id().toString().substring(0, 8) + ".zip";
    }

    /** What its job leaves behind. */
    record Written(long links, long bytes, List<Differences.Count> differences, List<String> notes) {}

    static KeptArchive view(Job job) {
        Written written = job.result(Written.class).orElse(new Written(0, 0, List.of(), List.of()));
        return new KeptArchive(
                job.id(),
                job.state(),
                job.request(TargetOptions.class).format().spelling(),
                job.requestedAt(),
                job.finishedAt(),
                written.links(),
                written.bytes(),
                Lists.transform(
                        written.differences(),
                        count -> new DifferenceCount(count.kind().spelling(), count.links(), count.effect())),
                written.notes(),
                job.error());
    }
}
