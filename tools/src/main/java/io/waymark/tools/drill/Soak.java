package io.waymark.tools.drill;

import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Traffic with no faults, to see whether any replica's memory, threads or files keep growing. */
record Soak(Fleet fleet, Duration length) {
    private static final int SAMPLES = 3;

    /** In a shorter soak the services are still warming up. */
    private static final Duration SHORTEST_JUDGED = Duration.ofMinutes(15);

    boolean isJudged() {
        return length.compareTo(SHORTEST_JUDGED) >= 0;
    }

    /** The replicas that grew between the end of the first third and the end. */
    List<String> run() {
        Map<String, List<Footprint>> samples = new TreeMap<>();
        for (int sample = 0; sample < SAMPLES; sample++) {
            Uninterruptibles.sleepUninterruptibly(length.dividedBy(SAMPLES));
            for (Service service : Fleet.SERVICES) {
                for (ServiceProcess replica : fleet.of(service)) {
                    samples.computeIfAbsent(replica.name(), name -> new ArrayList<>())
                            .add(Footprint.of(replica));
                }
            }
        }
        List<String> grown = new ArrayList<>();
        samples.forEach((replica, footprints) -> {
            footprints.forEach(footprint -> System.out.printf("%-12s %s%n", replica, footprint));
            if (footprints.get(SAMPLES - 1).hasOutgrown(footprints.get(0))) {
                grown.add(replica + " grew");
            }
        });
        return grown;
    }
}
