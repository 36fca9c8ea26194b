package io.waymark.console.operation;

import com.google.common.collect.ImmutableMap;
import io.waymark.contract.installation.InstallationApi.Revocation;
import java.util.ArrayList;
import java.util.List;

/** One layer's part of the revocation deadline, placed as percentages of the whole. */
public record DeadlineLayer(String name, long seconds, double start, double width) {
    static List<DeadlineLayer> of(Revocation revocation) {
        double whole = (double) Math.max(1, revocation.deadlineSeconds());
        List<DeadlineLayer> layers = new ArrayList<>();
        ImmutableMap.of(
                        "server",
                        revocation.serverSeconds(),
                        "cdn",
                        revocation.cdnSeconds(),
                        "browser",
                        revocation.browserSeconds(),
                        "transit",
                        revocation.transitSeconds())
                .forEach((name, seconds) -> layers.add(new DeadlineLayer(
                        name,
                        seconds,
                        layers.stream().mapToDouble(DeadlineLayer::width).sum(),
                        100 * seconds / whole)));
        return layers;
    }
}
