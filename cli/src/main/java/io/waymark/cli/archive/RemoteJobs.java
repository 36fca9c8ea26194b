package io.waymark.cli.archive;

import io.waymark.cli.remote.Api;
import io.waymark.contract.archive.ExportJob;
import io.waymark.core.input.InvalidInputException;
import java.util.function.Function;

/** Waits for the export service's long work. */
public final class RemoteJobs {
    private RemoteJobs() {}

    /** Returns the job when it is done. A failure is thrown, with its cause. */
    public static <T extends ExportJob> T await(T started, Function<String, T> byId) throws InterruptedException {
        String id = started.id().toString();
        T job = Api.awaitJob(started, seen -> seen.state().isOpen(), () -> byId.apply(id));
        String error = job.error();
        if (error != null) {
            throw new InvalidInputException("failed", error);
        }
        return job;
    }
}
