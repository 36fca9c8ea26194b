package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an operator can add to the chart's pods and Ingresses. */
@Tag("tools")
@Tag("split")
class ChartPodsIT {
    private static final Path HELM = Waymark.checkout().resolve("deploy/helm");
    private static final String BUFFER = "nginx.ingress.kubernetes.io/proxy-buffer-size";

    @TempDir
    Path folder;

    @Test
    void podValuesReachTheWorkloadsAndTheirJobs() throws IOException {
        Map<String, JsonNode> objects = render("""
                defaults:
                  podLabels: {team: links, tier: "1"}
                  podAnnotations: {mesh: "true", owner: web}
                  migrationPodAnnotations: {mesh: "false"}
                  envFrom: [{secretRef: {name: feeds}}]
                  priorityClassName: high
                  nodeSelector: {pool: web}
                  tolerations: [{key: web, operator: Exists}]
                services:
                  create:
                    podLabels: {tier: "2"}
                    serviceAccountAnnotations: {role: creator}
                    topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}]
                    affinity:
                      nodeAffinity:
                        requiredDuringSchedulingIgnoredDuringExecution:
                          nodeSelectorTerms: [{matchExpressions: [{key: fast, operator: Exists}]}]
                      podAntiAffinity:
                        requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: rack}]
                """);
        JsonNode workload = objects.get("Deployment/waymark-create").get("spec");
        JsonNode pod = workload.get("template");
        JsonNode job = objects.get("Job/waymark-create-migrate").at("/spec/template");
        JsonNode other = objects.get("Deployment/waymark-redirect").at("/spec/template");

        assertThat(List.of(pod, job)).allSatisfy(template -> {
            assertThat(template.at("/metadata/labels/team").textValue()).isEqualTo("links");
            assertThat(template.at("/metadata/labels/tier").textValue()).isEqualTo("2");
            assertThat(template.at("/metadata/annotations/owner").textValue()).isEqualTo("web");
            assertThat(template.at("/spec/containers/0/envFrom/0/secretRef/name")
                            .textValue())
                    .isEqualTo("feeds");
            assertThat(template.at("/spec/priorityClassName").textValue()).isEqualTo("high");
            assertThat(template.at("/spec/nodeSelector/pool").textValue()).isEqualTo("web");
            assertThat(template.at("/spec/tolerations/0/key").textValue()).isEqualTo("web");
        });
        assertThat(pod.at("/metadata/annotations/mesh").textValue()).isEqualTo("true");
        assertThat(job.at("/metadata/annotations/mesh").textValue()).isEqualTo("false");
        assertThat(pod.at("/spec/affinity").fieldNames())
                .toIterable()
                .containsExactly("nodeAffinity", "podAntiAffinity");
        assertThat(job.at("/spec/affinity").fieldNames()).toIterable().containsExactly("nodeAffinity");
        assertThat(workload.at("/selector/matchLabels").has("team")).isFalse();
        assertThat(pod.findValue("topologySpreadConstraints").findValuesAsText("topologyKey"))
                .containsExactly("rack");
        assertThat(pod.at("/spec/topologySpreadConstraints/0").findValues("labelSelector"))
                .containsExactly(workload.get("selector"));
        assertThat(objects.get("ServiceAccount/waymark-create")
                        .at("/metadata/annotations/role")
                        .textValue())
                .isEqualTo("creator");
        assertThat(other.at("/metadata/labels/tier").textValue()).isEqualTo("1");
        assertThat(other.at("/spec/topologySpreadConstraints")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "settings: {WAYMARK_POLICY_EDITIBLE: false} | WAYMARK_POLICY_EDITIBLE is not a setting",
                "settings: {WAYMARK_FEEDS_A_SORCE: x} | WAYMARK_FEEDS_A_SORCE is not a setting",
                "services: {abuse: {env: [{name: WAYMARK_WEBRISK_KEY, value: x}]}} | WAYMARK_WEBRISK_KEY is not a setting",
                "defaults: {podLabels: {app.kubernetes.io/component: x}} | by which the chart selects"
            })
    void aMistakeIsRefusedByName(String values, String message) {
        assertThatThrownBy(() -> render(values)).hasMessageContaining(message);
    }

    @Test
    void everyDocumentedSettingAndAnyOtherVariableIsAccepted() throws IOException {
        List<String> names = Pattern.compile("`(WAYMARK_[A-Z0-9_<>]+)`")
                .matcher(Files.readString(Waymark.checkout().resolve("docs/settings.md")))
                .results()
                .map(name -> name.group(1).replace("<NAME>", "MY_OWN"))
                .distinct()
                .toList();

        JsonNode pod = render(names.stream().collect(Collectors.joining(": x, ", "settings: {TZ: UTC, ", ": x}")))
                .get("Deployment/waymark-redirect");

        assertThat(names).hasSizeGreaterThan(100);
        assertThat(pod.findValue("env").findValuesAsText("name")).contains("TZ").containsAll(names);
    }

    @Test
    void nginxGetsRoomForLargeHeadersUnlessTheOperatorSetsABuffer() throws IOException {
        Map<String, JsonNode> usual = render("{}");
        Map<String, JsonNode> own = render("routing: {ingress: {annotations: {" + BUFFER + ": 64k}}}");

        for (String ingress : List.of("Ingress/waymark-console", "Ingress/waymark-short")) {
            JsonNode annotations = usual.get(ingress).at("/metadata/annotations");
            assertThat(annotations.path(BUFFER).textValue()).isEqualTo("16k");
            assertThat(annotations.has("cert-manager.io/cluster-issuer")).isTrue();
            assertThat(own.get(ingress)
                            .at("/metadata/annotations")
                            .valueStream()
                            .map(JsonNode::asText))
                    .containsExactlyInAnyOrder("64k", "letsencrypt");
        }
        assertThat(usual.get("Deployment/waymark-create").findValue("env").findValuesAsText("value"))
                .as("for custom domains")
                .anyMatch(value -> value.contains(BUFFER));
    }

    /** The objects, by kind and name. */
    private Map<String, JsonNode> render(String values) throws IOException {
        String rendered = Programs.run(
                Programs.require("helm"),
                "template",
                "waymark",
                HELM.resolve("waymark").toString(),
                "--values",
                HELM.resolve("examples/operators.yaml").toString(),
                "--values",
                Files.writeString(folder.resolve("values.yaml"), values).toString());
        Map<String, JsonNode> objects = new HashMap<>();
        new YAMLMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(rendered)
                .forEachRemaining(object -> objects.put(
                        object.path("kind").asText() + "/"
                                + object.at("/metadata/name").asText(),
                        object));
        return objects;
    }
}
