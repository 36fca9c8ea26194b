package io.waymark.system.deploy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs the chart's pods as local processes, with the environment that the chart rendered. It changes only what a node
 * supplies: the address and ports, the mounted folders, and where a Service's name leads.
 */
final class Kubelet {
    private final Installation installation;
    private final Map<String, String> secrets;
    private final Map<String, String> mounts;

    /** {@code secrets} are keyed {@code name/key}; {@code mounts} maps a path in a pod to one here. */
    Kubelet(Installation installation, Map<String, String> secrets, Map<String, String> mounts) {
        this.installation = installation;
        this.secrets = secrets;
        this.mounts = mounts;
    }

    static JsonNode podSpec(JsonNode workload) {
        return workload.at("/spec/template/spec");
    }

    static Service serviceOf(JsonNode workload) {
        return Service.valueOf(
                podSpec(workload).at("/containers/0/name").asText().toUpperCase(Locale.ROOT));
    }

    /** Runs a job's pod to its end, and fails unless it succeeded. */
    void complete(JsonNode job) {
        ProcessBuilder builder = new ProcessBuilder("timeout", "120", Programs.java());
        builder.command().addAll(Programs.LIGHT_JVM);
        builder.command()
                .addAll(List.of("-jar", serviceOf(job).jar(Waymark.checkout()).toString()));
        builder.environment().keySet().removeIf(variable -> variable.startsWith("WAYMARK_"));
        builder.environment().putAll(environment(job));
        Programs.run(builder);
    }

    /** The workload's pod, not yet started, on the ports of the installation's first replica. */
    ServiceProcess pod(JsonNode workload) {
        return installation.service(serviceOf(workload)).withOnly(environment(workload));
    }

    private Map<String, String> environment(JsonNode workload) {
        Map<String, String> variables = new HashMap<>();
        for (JsonNode variable : podSpec(workload).at("/containers/0/env")) {
            JsonNode reference = variable.at("/valueFrom/secretKeyRef");
            String secret = secrets.get(reference.path("name").asText() + "/"
                    + reference.path("key").asText());
            if (secret == null && reference.path("optional").asBoolean()) {
                continue;
            }
            String value = reference.isMissingNode()
                    ? variable.path("value").asText()
                    : requireNonNull(secret, reference::toString);
            variables.put(variable.get("name").asText(), localized(value));
        }
        Map<String, String> local = installation.service(serviceOf(workload)).environment();
        Stream.of("WAYMARK_HTTP_HOST", "WAYMARK_HTTP_PORT", "WAYMARK_MANAGEMENT_PORT", "WAYMARK_DATA_DIR")
                .forEach(variable -> variables.put(variable, local.get(variable)));
        return variables;
    }

    private String localized(String value) {
        for (Service service : Service.values()) {
            value = value.replace(
                    "http://waymark-" + service.partName() + ":8080",
                    installation.service(service).url());
        }
        for (Map.Entry<String, String> mount : mounts.entrySet()) {
            value = value.replace(mount.getKey(), mount.getValue());
        }
        return value;
    }
}
