package io.waymark.system.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.installation.Service;
import io.waymark.system.deploy.KubeApiServer;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("long")
class KubernetesObjectsIT {
    private static final String SETUP = """
            ---
            {apiVersion: v1, kind: ServiceAccount, metadata: {name: create}}
            ---
            {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: domains},
             rules: [{apiGroups: [cert-manager.io, networking.k8s.io], resources: [certificates, ingresses], verbs: [list, create, patch, delete]}]}
            ---
            {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: domains},
             roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: domains}, subjects: [{kind: ServiceAccount, name: create}]}
            ---
            {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: someone-elses},
             spec: {defaultBackend: {service: {name: other, port: {number: 80}}}}}
            """;

    private static void awaitObjects(KubeApiServer cluster, Consumer<List<JsonNode>> check) {
        await().atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> check.accept(cluster.list("links", "certificates,ingresses").stream()
                        .filter(object -> object.at("/metadata/labels").has("waymark.io/domain-of"))
                        .toList()));
    }

    @Test
    void objectsFollowADomainFromVerificationToRelease() throws IOException {
        try (KubeApiServer cluster = KubeApiServer.start()) {
            cluster.kubectl("create", "namespace", "links");
            cluster.apply("links", SETUP);
            try (Waymark waymark = Waymark.with(Map.of(
                    "WAYMARK_DOMAINS_KUBERNETES_ENABLED", "true",
                    "WAYMARK_DOMAINS_KUBERNETES_NAMESPACE", "links",
                    "WAYMARK_DOMAINS_KUBERNETES_INTERVAL", "1s",
                    "WAYMARK_DOMAINS_KUBERNETES_INGRESS_ANNOTATIONS", "{\"example.org/team\": \"a,b\"}",
                    "WAYMARK_DOMAINS_KUBERNETES_API_URL", cluster.url(),
                    "WAYMARK_DOMAINS_KUBERNETES_CA_FILE", cluster.caFile().toString(),
                    "WAYMARK_DOMAINS_KUBERNETES_TOKEN_FILE",
                            cluster.tokenFile("links", "create").toString()))) {
                follow(cluster, waymark);
                assertThat(waymark.service(Service.CREATE).metric("waymark_domain_reconciliations_total", "result=ok"))
                        .isPositive();
            }
            assertThat(cluster.list("links", "ingresses")).hasSize(1);
        }
    }

    private static void follow(KubeApiServer cluster, Waymark waymark) {
        waymark.as(User.USER1)
                .body(Map.of("name", "unproved.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        waymark.as(User.ADMIN)
                .body(Map.of("name", "go.brand.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);
        awaitObjects(cluster, objects -> {
            assertThat(objects).hasSize(2);
            assertThat(objects.get(0).at("/spec/dnsNames/0").asText()).isEqualTo("go.brand.example");
            assertThat(objects.get(1).at("/spec/rules/0/host").asText()).isEqualTo("go.brand.example");
            assertThat(objects.get(1).at("/spec/tls/0/secretName"))
                    .isEqualTo(objects.get(0).at("/spec/secretName"));
            assertThat(objects.get(1)
                            .at("/metadata/annotations")
                            .path("example.org/team")
                            .asText())
                    .isEqualTo("a,b");
        });

        cluster.kubectl("delete", "ingresses", "--namespace=links", "--selector=waymark.io/domain-of", "--wait=false");
        awaitObjects(cluster, objects -> assertThat(objects).hasSize(2));

        waymark.as(User.ADMIN)
                .body(Map.of("tlsSecret", "supplied"))
                .patch("/api/v1/domains/go.brand.example")
                .then()
                .statusCode(200);
        waymark.as(User.ADMIN).delete("/api/v1/domains/go.brand.example").then().statusCode(202);
        awaitObjects(
                cluster,
                objects -> assertThat(objects)
                        .extracting(
                                object -> object.at("/spec/tls/0/secretName").asText())
                        .containsExactly("supplied"));

        waymark.as(User.ADMIN)
                .post("/api/v1/domains/go.brand.example/release")
                .then()
                .statusCode(204);
        awaitObjects(cluster, objects -> assertThat(objects).isEmpty());
    }
}
