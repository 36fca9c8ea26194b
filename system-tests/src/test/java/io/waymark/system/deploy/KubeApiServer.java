package io.waymark.system.deploy;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A real kube-apiserver on etcd, with RBAC and cert-manager's Certificate type. It has no nodes, so no pod runs. */
public final class KubeApiServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder = Tool.keptFolder("kubernetes");
    private final int port = Ports.free();

    private KubeApiServer() {}

    public static KubeApiServer start() throws IOException {
        KubeApiServer server = new KubeApiServer();
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        server.launch();
        return server;
    }

    private void launch() throws IOException {
        String token = Secrets.randomHex(16);
        Folder.writePrivate(folder.resolve("tokens.csv"), token + ",admin,admin,system:masters\n");
        Folder.writePrivate(folder.resolve("kubeconfig"), """
                ---
                {apiVersion: v1, kind: Config, current-context: test,
                 clusters: [{name: test, cluster: {server: "%s", certificate-authority: "%s"}}],
                 users: [{name: test, user: {token: "%s"}}],
                 contexts: [{name: test, context: {cluster: test, user: test}}]}
                """.formatted(url(), caFile(), token));
        String key = folder.resolve("accounts.key").toString();
        Programs.run("openssl", "genrsa", "-out", key, "2048");

        int etcdPort = Ports.free();
        String etcd = "http://127.0.0.1:" + etcdPort;
        new Tool("etcd", etcdPort, folder)
                .withArguments(
                        "--unsafe-no-fsync",
                        "--listen-client-urls=" + etcd,
                        "--advertise-client-urls=" + etcd,
                        "--listen-peer-urls=http://127.0.0.1:" + Ports.free())
                .start();
        new Tool("kube-apiserver", port, folder)
                .withArguments(
                        "--etcd-servers=" + etcd,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--secure-port=" + port,
                        "--cert-dir=" + folder,
                        "--endpoint-reconciler-type=none",
                        "--authorization-mode=RBAC",
                        "--service-cluster-ip-range=10.96.0.0/16",
                        "--token-auth-file=" + folder.resolve("tokens.csv"),
                        "--service-account-issuer=test",
                        "--service-account-key-file=" + key,
                        "--service-account-signing-key-file=" + key)
                .start();
        await().atMost(Duration.ofMinutes(2))
                .ignoreExceptions()
                .until(() -> kubectl("get", "--raw=/readyz").equals("ok"));
        kubectl(
                "apply",
                "--filename="
                        + Waymark.checkout().resolve("system-tests/src/test/resources/deploy/certificate-crd.yaml"));
    }

    public String url() {
        return "https://127.0.0.1:" + port;
    }

    public Path caFile() {
        return folder.resolve("apiserver.crt");
    }

    /** A token of the service account, as a pod would find it mounted. */
    public Path tokenFile(String namespace, String serviceAccount) throws IOException {
        return write(kubectl("create", "token", serviceAccount, "--namespace=" + namespace)
                .strip());
    }

    public String kubectl(String... arguments) {
        return run("kubectl", arguments);
    }

    public String helm(String... arguments) {
        return run("helm", arguments);
    }

    /** The objects of these types, such as {@code ingresses,certificates}. */
    public List<JsonNode> list(String namespace, String types) throws IOException {
        return JSON.readTree(kubectl("get", types, "--namespace=" + namespace, "--output=json"))
                .get("items")
                .valueStream()
                .toList();
    }

    public void apply(String namespace, String manifests) throws IOException {
        kubectl("apply", "--namespace=" + namespace, "--filename=" + write(manifests));
    }

    private Path write(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "file", ".yaml"), text);
    }

    private String run(String program, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Programs.require(program));
        builder.command().addAll(List.of(arguments));
        builder.environment()
                .putAll(Map.of("KUBECONFIG", folder.resolve("kubeconfig").toString(), "HOME", folder.toString()));
        return Programs.run(builder);
    }

    @Override
    public void close() {
        new Folder(folder).killAll();
    }
}
