package io.waymark.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.Wait;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs the chart into a real API server, and runs the services as it configured them. */
@Tag("tools")
@Tag("split")
@Tag("long")
class ChartIT {
    private static final String NAMESPACE = "links";
    private static final ObjectMapper JSON = new ObjectMapper();

    @AutoClose
    private static Waymark waymark;

    @AutoClose
    private static OperatorsPostgres postgres;

    @AutoClose
    private static OperatorsRedis redis;

    @AutoClose
    private static OperatorsKafka kafka;

    @AutoClose
    private static KubeApiServer cluster;

    @BeforeAll
    static void installAndRun() throws IOException {
        waymark = Waymark.with(Map.of());
        Installation local = waymark.installation();
        ServerCertificate tls = ServerCertificate.in(local.folder().root().resolve("tls"));
        postgres = new OperatorsPostgres(local.folder(), tls);
        redis = new OperatorsRedis(local.folder(), tls);
        kafka = new OperatorsKafka(local.folder(), tls);
        cluster = KubeApiServer.start();
        install();

        Map<String, String> secrets = new HashMap<>(
                Map.of("waymark/redis-url", redis.url(), "waymark-kafka/sasl.jaas.config", kafka.login()));
        Stream.of("internal-token", "codes-key", "console-session-key", "oidc-client-secret")
                .forEach(key -> secrets.put("waymark/" + key, Secrets.randomHex(32)));
        Stream.of(Service.values())
                .forEach(service ->
                        secrets.put("waymark-db-" + service.partName() + "/password", postgres.password(service)));
        Kubelet kubelet = new Kubelet(local, secrets, Map.of("/trust/truststore.p12", "\"" + tls.trustStore() + "\""));
        Wait.forEach(cluster.list(NAMESPACE, "jobs"), kubelet::complete);
        cluster.list(NAMESPACE, "deployments,statefulsets").forEach(kubelet::pod);
        local.service(Service.CREATE)
                .with("WAYMARK_DOMAINS_KUBERNETES_API_URL", cluster.url())
                .with("WAYMARK_DOMAINS_KUBERNETES_CA_FILE", cluster.caFile().toString())
                .with(
                        "WAYMARK_DOMAINS_KUBERNETES_TOKEN_FILE",
                        cluster.tokenFile(NAMESPACE, "waymark-create").toString());
        waymark.start(Service.values());
    }

    private static void install() throws IOException {
        cluster.kubectl("create", "namespace", NAMESPACE);
        cluster.kubectl("label", "namespace", NAMESPACE, "pod-security.kubernetes.io/enforce=restricted");
        cluster.kubectl("create", "serviceaccount", "default", "--namespace=" + NAMESPACE);
        Map<String, Object> values = Map.of(
                "oidc", Map.of("issuer", waymark.servers().realm().issuer()),
                "kafka", Map.of("servers", kafka.address()),
                "postgres",
                        Map.of(
                                "urls",
                                Stream.of(Database.values())
                                        .collect(Collectors.toMap(
                                                database -> database.name().toLowerCase(Locale.ROOT), postgres::url))),
                "apiUrl", waymark.apiUrl(),
                "settings",
                        Map.of(
                                "WAYMARK_KAFKA_PREFIX",
                                waymark.prefix(),
                                "WAYMARK_REDIS_PREFIX",
                                waymark.prefix(),
                                "WAYMARK_CODES_STRATEGY",
                                "pool",
                                "WAYMARK_CODES_POOL_SIZE",
                                1000,
                                "WAYMARK_DOMAINS_RESOLVERS",
                                waymark.installation()
                                        .environment(Service.CREATE)
                                        .get("WAYMARK_DOMAINS_RESOLVERS"),
                                "WAYMARK_DOMAINS_KUBERNETES_INTERVAL",
                                "1s"));
        Path valuesFile = waymark.installation().folder().root().resolve("values.json");
        JSON.writeValue(valuesFile.toFile(), values);
        Path helm = Waymark.checkout().resolve("deploy/helm");
        // With no node, Helm would wait for its hooks for ever.
        cluster.helm(
                "install",
                "waymark",
                helm.resolve("waymark").toString(),
                "--namespace=" + NAMESPACE,
                "--no-hooks",
                "--values=" + helm.resolve("examples/operators.yaml"),
                "--values=" + valuesFile);
        cluster.apply(NAMESPACE, cluster.helm("get", "hooks", "waymark", "--namespace=" + NAMESPACE));
    }

    @Test
    void everyPodIsAdmittedAtTheRestrictedLevel() throws IOException {
        List<JsonNode> workloads = cluster.list(NAMESPACE, "deployments,statefulsets,jobs");
        assertThat(workloads).hasSize(11);
        cluster.apply(
                NAMESPACE,
                workloads.stream()
                        .map(workload -> "---\n" + podOf(workload) + "\n")
                        .collect(Collectors.joining()));

        ObjectNode asRoot = podOf(workloads.get(0));
        asRoot.withObject("/metadata").put("name", "as-root");
        asRoot.withObject("/spec/securityContext").put("runAsUser", 0);
        assertThatThrownBy(() -> cluster.apply(NAMESPACE, asRoot.toString()))
                .hasMessageContaining("violates PodSecurity");
    }

    private static ObjectNode podOf(JsonNode workload) {
        ObjectNode pod = JSON.createObjectNode().put("apiVersion", "v1").put("kind", "Pod");
        pod.putObject("metadata").put("name", workload.at("/metadata/name").asText());
        pod.set("spec", Kubelet.podSpec(workload).deepCopy());
        workload.at("/spec/volumeClaimTemplates")
                .forEach(claim -> pod.withArray("/spec/volumes")
                        .addObject()
                        .put("name", claim.at("/metadata/name").asText())
                        .putObject("persistentVolumeClaim")
                        .put("claimName", "claim"));
        return pod;
    }

    @Test
    void linkIsMadeRedirectsIsCountedAndIsExported() {
        User user = User.fresh();
        String code = waymark.shorten(user, "https://example.org/from-the-chart");

        waymark.visitor()
                .header("Host", "go.example")
                .get("/" + code)
                .then()
                .statusCode(302)
                .header("Location", "https://example.org/from-the-chart");

        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> assertThat(waymark.as(user)
                                .get("/api/v1/stats/links/go.example/" + code)
                                .then()
                                .statusCode(200)
                                .extract()
                                .<Integer>path("clicks"))
                        .isEqualTo(1));
        assertThat(waymark.as(user).get("/api/v1/exports/links?format=csv").asString())
                .contains(code);
        waymark.anonymous()
                .body(Map.of("shortUrl", "https://go.example/" + code, "reason", "spam"))
                .post("/api/v1/abuse/reports")
                .then()
                .statusCode(202);
    }

    @Test
    void redisAndKafkaAreReachedOverTls() {
        await().until(() -> {
            waymark.shorten(User.USER1, "https://example.org/charged-in-redis");
            return !redis.keys(waymark.prefix() + ":q:*").isEmpty();
        });
        await().until(() -> waymark.service(Service.REDIRECT).metric("waymark_dependency_up", "name=redis") == 1);
        await().until(() -> waymark.service(Service.CREATE).metric("waymark_outbox_relayed_total") > 0);
        await().until(() -> kafka.groupsWithMembers().stream().anyMatch(group -> group.contains("abuse")));
    }

    @Test
    void redisWhoseCertificateHasAnotherNameIsRefused() {
        Map<String, String> usual = waymark.service(Service.CREATE).environment();
        try (ServiceProcess create = waymark.newReplica(Service.CREATE).withOnly(usual)) {
            create.with("WAYMARK_REDIS_URL", redis.url().replace(Part.HOST, "localhost"))
                    .with("WAYMARK_REDIS_PREFIX", "misnamed")
                    .start();
            await().until(() -> {
                Waymark.request(create.url())
                        .header("Authorization", "Bearer " + User.USER1.token())
                        .contentType("application/json")
                        .body(Map.of("url", "https://example.org/"))
                        .post("/api/v1/links")
                        .then()
                        .statusCode(201);
                assertThat(redis.keys("misnamed*")).isEmpty();
                return create.metric("waymark_create_redis_failures_total") >= 5;
            });
        }
    }

    @Test
    void consoleSendsLoginsBackToItsHttpsAddress() {
        String login = Waymark.request(waymark.service(Service.CONSOLE).url())
                .header("Host", "links.example.org")
                .get("/links")
                .then()
                .statusCode(302)
                .extract()
                .header("Location");

        assertThat(URLDecoder.decode(login, UTF_8)).contains("redirect_uri=https://links.example.org/");
    }

    @Test
    void verifiedDomainGetsItsCertificateAndIngress() {
        waymark.as(User.ADMIN)
                .body(Map.of("name", "brand.example"))
                .post("/api/v1/domains")
                .then()
                .statusCode(201);

        await().atMost(Duration.ofSeconds(60)).untilAsserted(() -> {
            assertThat(cluster.list(NAMESPACE, "certificates"))
                    .extracting(each -> each.at("/spec/dnsNames/0").asText())
                    .containsExactly("brand.example");
            assertThat(cluster.list(NAMESPACE, "ingresses"))
                    .filteredOn(each -> each.at("/spec/rules/0/host").asText().equals("brand.example"))
                    .extracting(each -> each.at("/spec/rules/0/http/paths/0/backend/service")
                            .toString())
                    .containsExactly("{\"name\":\"waymark-redirect\",\"port\":{\"number\":8080}}");
        });
    }

    @Test
    void ingressRoutesEachPathAsTheLocalStackDoes() throws IOException {
        JsonNode paths = JSON.readTree(cluster.kubectl(
                        "get", "ingress", "waymark-console", "--namespace=" + NAMESPACE, "--output=json"))
                .at("/spec/rules/0/http/paths");

        assertThat(paths)
                .hasSize(7)
                .allSatisfy(path -> assertThat(path.at("/backend/service/name").asText())
                        .isEqualTo("waymark-"
                                + Service.serving(path.get("path").asText())
                                        .orElseThrow()
                                        .partName()));
    }

    @Test
    void roleCannotGoBeyondItsService() {
        assertThatThrownBy(() -> postgres.execute(Service.REDIRECT, Database.MAPPING, "DELETE FROM link"))
                .hasMessageContaining("permission denied");
        assertThatThrownBy(() -> postgres.execute(Service.ANALYTICS, Database.MAPPING, "SELECT"))
                .hasMessageContaining("permission denied");
    }

    @Test
    void logsAreJsonLines() {
        assertThat(Service.values())
                .allSatisfy(service -> assertThat(waymark.service(service).log())
                        .containsPattern("(?m)^\\{\"timestamp\".*started in"));
    }

    @Test
    void everyMetricOfTheAlertsAndTheDashboardIsInARealScrape(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("blackbox.yml"),
                "modules: {tls: {prober: tcp, tcp: {tls: true, tls_config: {ca_file: '%s'}}}}"
                        .formatted(cluster.caFile()));
        int port = Ports.free();
        try (Tool blackbox = new Tool("prometheus-blackbox-exporter", port, folder)
                .withArguments("--config.file=../blackbox.yml", "--web.listen-address=127.0.0.1:" + port)
                .started()) {
            String probe = "http://" + blackbox.address() + "/probe?module=tls&target="
                    + URI.create(cluster.url()).getAuthority();
            String scrape = Stream.of(Service.values())
                            .map(service -> waymark.service(service).metrics())
                            .collect(Collectors.joining())
                    + Http.send(Http.request(probe));

            Path monitoring = Waymark.checkout().resolve("deploy/monitoring");
            String queries = Files.readString(monitoring.resolve("alerts.yml"))
                    + Files.readString(monitoring.resolve("dashboard.json"));
            assertThat(metricNames(queries))
                    .hasSizeGreaterThan(20)
                    .isSubsetOf(metricNames(scrape.replaceAll("(?m)^#.*", "")));
        }
    }

    private static Set<String> metricNames(String text) {
        return Pattern.compile("\\b(waymark|probe|jvm)_\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
