package io.waymark.create.domain.certificate;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Gives each bound domain a cert-manager Certificate and an Ingress. */
@ConfigMapping(prefix = "waymark.domains.kubernetes")
interface KubernetesSettings {
    /** Whether to keep these objects. The pod's service account then needs a Role that allows it. */
    @WithDefault("false")
    boolean enabled();

    /** The namespace of the redirect service. */
    @WithDefault("default")
    String namespace();

    /** The name of the redirect service's Service. */
    @WithDefault("waymark-redirect")
    String service();

    /** That Service's port. */
    @WithDefault("80")
    int servicePort();

    /** The cert-manager issuer that signs the certificates. */
    @WithDefault("letsencrypt")
    String issuer();

    /** {@code ClusterIssuer}, or {@code Issuer} for one in the namespace. */
    @WithDefault("ClusterIssuer")
    String issuerKind();

    /** The Ingress class. Without it, the cluster's default. */
    Optional<String> ingressClass();

    /** Annotations for each Ingress, as one JSON object. */
    Optional<String> ingressAnnotations();

    /** How often the objects are compared with the domains. A new domain waits this long for its certificate order. */
    @WithDefault("15s")
    Duration interval();

    /** The API server. */
    @WithDefault("https://kubernetes.default.svc")
    URI apiUrl();

    /** The bearer token, which is read again for each call because Kubernetes rotates it. */
    @WithDefault("/var/run/secrets/kubernetes.io/serviceaccount/token")
    Path tokenFile();

    /** The certificates that the API server's must chain to. */
    @WithDefault("/var/run/secrets/kubernetes.io/serviceaccount/ca.crt")
    Path caFile();
}
