package io.waymark.create.domain.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Futures;
import io.waymark.core.input.Texts;
import io.waymark.outbound.OutboundHttp;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import okhttp3.OkHttpClient;
import okhttp3.Request;

/** The three calls that reconciling needs, in one namespace. */
final class KubernetesApi {
    private static final Duration DEADLINE = Duration.ofSeconds(20);
    private static final String METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

    enum Kind {
        CERTIFICATE("cert-manager.io/v1", "Certificate", "certificates"),
        INGRESS("networking.k8s.io/v1", "Ingress", "ingresses");

        final String apiVersion;
        final String spelling;
        private final String plural;

        Kind(String apiVersion, String spelling, String plural) {
            this.apiVersion = apiVersion;
            this.spelling = spelling;
            this.plural = plural;
        }
    }

    private final KubernetesSettings settings;
    private final ObjectMapper json;
    private final OutboundHttp http;

    KubernetesApi(KubernetesSettings settings, ObjectMapper json) {
        this.settings = settings;
        this.json = json;
        this.http = new OutboundHttp(DEADLINE, trusting(settings.caFile()));
    }

    /** The metadata of each object with the label. */
    List<JsonNode> list(Kind kind, String label) throws IOException {
        String query = "?labelSelector=" + URLEncoder.encode(label, UTF_8);
        return json.readTree(send(request(kind, query).header("Accept", METADATA_ONLY)))
                .path("items")
                .findValues("metadata");
    }

    /** Server-side apply: creates the object, or sets the fields that are ours and leaves the rest. */
    void apply(Kind kind, String name, JsonNode object) throws IOException {
        send(request(kind, "/" + name + "?fieldManager=waymark&force=true")
                .header("Content-Type", "application/apply-patch+yaml")
                .method("PATCH", OutboundHttp.body(json.writeValueAsBytes(object))));
    }

    void delete(Kind kind, String name) throws IOException {
        send(request(kind, "/" + name).delete());
    }

    private Request.Builder request(Kind kind, String rest) throws IOException {
        String path = "/apis/" + kind.apiVersion + "/namespaces/" + settings.namespace() + "/" + kind.plural + rest;
        return new Request.Builder()
                .url(settings.apiUrl().resolve(path).toString())
                .header(
                        "Authorization",
                        "Bearer " + Files.readString(settings.tokenFile()).strip());
    }

    private String send(Request.Builder builder) throws IOException {
        Request request = builder.build();
        OutboundHttp.Reply reply = requireNonNull(Futures.getChecked(http.send(request), IOException.class));
        boolean deletedByAnotherReplica = request.method().equals("DELETE") && reply.status() == 404;
        if (reply.status() >= 300 && !deletedByAnotherReplica) {
            throw new IOException(request.method() + " " + request.url().encodedPath() + " answered " + reply.status()
                    + ": " + Texts.truncate(reply.body(), 500, "…"));
        }
        return reply.body();
    }

    private static UnaryOperator<OkHttpClient.Builder> trusting(Path authorities) {
        try (InputStream pem = Files.newInputStream(authorities)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate authority : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                store.setCertificateEntry(String.valueOf(store.size()), authority);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return client ->
                    client.sslSocketFactory(context.getSocketFactory(), (X509TrustManager) trust.getTrustManagers()[0]);
        } catch (IOException | GeneralSecurityException failure) {
            throw new IllegalStateException(
                    "WAYMARK_DOMAINS_KUBERNETES_CA_FILE: " + authorities + " can't be read.", failure);
        }
    }
}
