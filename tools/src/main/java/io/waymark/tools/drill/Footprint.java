package io.waymark.tools.drill;

import io.waymark.stack.installation.ServiceProcess;
import java.util.Locale;

/** What a replica holds at one moment. The heap is what a full collection leaves. */
record Footprint(double heapMegabytes, double residentMegabytes, int threads, int files) {
    /** Room for pools that come and go, and for code that is compiled late. */
    private static final Footprint SLACK = new Footprint(4, 40, 8, 16);

    static Footprint of(ServiceProcess replica) {
        return new Footprint(
                replica.liveHeapMegabytes(),
                replica.residentMegabytes(),
                (int) replica.metric("jvm_threads_live_threads"),
                (int) replica.metric("process_files_open_files"));
    }

    boolean hasOutgrown(Footprint earlier) {
        return heapMegabytes > earlier.heapMegabytes + SLACK.heapMegabytes
                || residentMegabytes > earlier.residentMegabytes + SLACK.residentMegabytes
                || threads > earlier.threads + SLACK.threads
                || files > earlier.files + SLACK.files;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%5.1f MB live, %4.0f MB resident, %3d threads, %3d files",
                heapMegabytes,
                residentMegabytes,
                threads,
                files);
    }
}
