package io.waymark.export.sunset;

import io.waymark.export.archive.Archives;
import io.waymark.export.job.Job;
import io.waymark.export.job.Work;
import io.waymark.export.mapping.Scope;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Map;

/** The work of the last stage: retired links lose their destinations, and a last archive shows it. */
@Singleton
final class FinalStage implements Work {
    static final String KIND = "closing";

    private final LinkBatches batches;
    private final Archives archives;

    FinalStage(LinkBatches batches, Archives archives) {
        this.batches = batches;
        this.archives = archives;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Object run(Job job) throws IOException {
        batches.forEach(Scope.RETIRING, link -> link.url() != null, batches::wipeRetired);
        archives.requestAnother();
        return Map.of();
    }
}
