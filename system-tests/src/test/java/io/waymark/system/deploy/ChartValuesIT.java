package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("tools")
@Tag("split")
class ChartValuesIT {
    private static final Path HELM = Waymark.checkout().resolve("deploy/helm");

    @Test
    void managedExampleUsesAGatewaySaslCloudflareAndARetainedSpool() {
        assertThat(render("managed"))
                .contains("kind: HTTPRoute", "KAFKA_SASL_JAAS_CONFIG", "10.0.0.0/8,173.245.48.0/20,")
                .containsPattern("kind: StatefulSet\nmetadata:\\s+name: waymark-redirect")
                .doesNotContain("kind: Ingress\n", "kind: Secret");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "trustedProxies.ranges=[] | /trustedProxies/ranges",
                "trustedProxies.ranges=[\"0.0.0.0/0\"] | /trustedProxies/ranges",
                "consoleUrl=\"https://go.example\" | separate hosts",
                "postgres.urls.mapping=\"postgresql://me:secret@db/x\" | /postgres/urls/mapping",
                "kafka.jaasSecret=\"\" | kafka.jaasSecret",
                "networkPolicy.publicFrom=[] | networkPolicy.publicFrom",
                "services.redirect.replicas=3 | replicas"
            })
    void unsafeOrMisspeltValueIsRefusedByName(String value, String named) {
        assertThatThrownBy(() -> render("operators", "--set-json", value)).hasMessageContaining(named);
    }

    private static String render(String example, String... more) {
        ProcessBuilder helm = new ProcessBuilder(
                Programs.require("helm"),
                "template",
                "waymark",
                HELM.resolve("waymark").toString(),
                "--values",
                HELM.resolve("examples/" + example + ".yaml").toString());
        helm.command().addAll(List.of(more));
        return Programs.run(helm);
    }
}
