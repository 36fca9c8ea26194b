package io.waymark.create.domain.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import io.waymark.core.input.Texts;
import io.waymark.create.domain.certificate.KubernetesApi.Kind;
import org.jspecify.annotations.Nullable;

/** The objects that one domain should have. Each carries a digest of itself, so a list shows which are out of date. */
final class Manifests {
    private static final String OWNER = "waymark.io/domain-of";
    private static final String DIGEST = "waymark.io/digest";

    private final KubernetesSettings settings;
    private final ObjectMapper json;
    private final ObjectNode ingressAnnotations;

    Manifests(KubernetesSettings settings, ObjectMapper json) {
        this.settings = settings;
        this.json = json;
        try {
            this.ingressAnnotations =
                    json.readValue(settings.ingressAnnotations().orElse("{}"), ObjectNode.class);
        } catch (JsonProcessingException invalid) {
            throw new IllegalStateException(
                    "WAYMARK_DOMAINS_KUBERNETES_INGRESS_ANNOTATIONS is not a JSON object.", invalid);
        }
    }

    /** Selects this installation's objects, and no others. */
    String label() {
        return OWNER + "=" + settings.service();
    }

    static String digestOf(JsonNode metadata) {
        return metadata.path("annotations").path(DIGEST).asText();
    }

    /** Readable, within Kubernetes' limit, and different for any two domains. */
    String name(String domain) {
        return Texts.truncate(domain.replace('.', '-'), 32, "") + "-" + digest(settings.service() + "/" + domain);
    }

    ObjectNode certificate(String domain) {
        ObjectNode spec = json.createObjectNode().put("secretName", name(domain));
        spec.putArray("dnsNames").add(domain);
        spec.putObject("issuerRef").put("name", settings.issuer()).put("kind", settings.issuerKind());
        return object(Kind.CERTIFICATE, domain, json.createObjectNode(), spec);
    }

    ObjectNode ingress(String domain, @Nullable String suppliedSecret) {
        ObjectNode spec = json.createObjectNode();
        settings.ingressClass().ifPresent(name -> spec.put("ingressClassName", name));
        ObjectNode tls = spec.putArray("tls").addObject();
        tls.put("secretName", requireNonNullElse(suppliedSecret, name(domain)))
                .putArray("hosts")
                .add(domain);
        ObjectNode path = spec.putArray("rules")
                .addObject()
                .put("host", domain)
                .putObject("http")
                .putArray("paths")
                .addObject();
        ObjectNode service = path.put("path", "/")
                .put("pathType", "Prefix")
                .putObject("backend")
                .putObject("service");
        service.put("name", settings.service()).putObject("port").put("number", settings.servicePort());
        return object(Kind.INGRESS, domain, ingressAnnotations.deepCopy(), spec);
    }

    private ObjectNode object(Kind kind, String domain, ObjectNode annotations, ObjectNode spec) {
        ObjectNode object =
                json.createObjectNode().put("apiVersion", kind.apiVersion).put("kind", kind.spelling);
        ObjectNode metadata = object.putObject("metadata").put("name", name(domain));
        metadata.putObject("labels").put(OWNER, settings.service());
        metadata.set("annotations", annotations);
        object.set("spec", spec);
        annotations.put(DIGEST, digest(object.toString()));
        return object;
    }

    private static String digest(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 24);
    }
}
