package io.waymark.create.domain.certificate;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import io.waymark.create.domain.BoundDomain;
import io.waymark.create.domain.certificate.KubernetesApi.Kind;
import io.waymark.create.storage.Database;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Makes the cluster's objects match the bound domains. It keeps no state, so every replica may run it. The cluster is
 * read before the table: an object that another replica has just made then always finds its domain.
 */
final class IngressReconciler {
    private static final Logger LOG = Logger.getLogger(IngressReconciler.class);

    private final KubernetesApi cluster;
    private final Manifests manifests;
    private final Database database;
    private final String defaultDomain;

    IngressReconciler(KubernetesApi cluster, Manifests manifests, Database database, String defaultDomain) {
        this.defaultDomain = defaultDomain;
        this.cluster = cluster;
        this.manifests = manifests;
        this.database = database;
    }

    /** Whether everything now matches. One object that is refused holds up no other. */
    boolean reconcile(Kind kind) {
        try {
            Map<String, String> present = cluster.list(kind, manifests.label()).stream()
                    .collect(Collectors.toMap(metadata -> metadata.path("name").asText(), Manifests::digestOf));
            Map<String, JsonNode> wanted = wanted(kind);
            boolean matches = true;
            for (String name : Sets.union(wanted.keySet(), present.keySet())) {
                matches &= settle(kind, name, wanted.get(name), present.get(name));
            }
            return matches;
        } catch (IOException | RuntimeException failure) {
            LOG.warnf("The %s objects could not be compared with the domains: %s", kind.spelling, failure);
            return false;
        }
    }

    private boolean settle(Kind kind, String name, @Nullable JsonNode wanted, @Nullable String presentDigest) {
        try {
            if (wanted == null) {
                cluster.delete(kind, name);
            } else if (!Manifests.digestOf(wanted.path("metadata")).equals(presentDigest)) {
                cluster.apply(kind, name, wanted);
            }
            return true;
        } catch (IOException failure) {
            LOG.warnf("The %s %s could not be changed: %s", kind.spelling, name, failure);
            return false;
        }
    }

    private Map<String, JsonNode> wanted(Kind kind) {
        Map<String, JsonNode> wanted = new HashMap<>();
        for (BoundDomain row : database.readEntities(() -> BoundDomain.<BoundDomain>list("name <> ?1", defaultDomain))
                .await()
                .indefinitely()) {
            String domain = row.name;
            String suppliedSecret = row.tlsSecret;
            if (kind == Kind.INGRESS) {
                wanted.put(manifests.name(domain), manifests.ingress(domain, suppliedSecret));
            } else if (suppliedSecret == null) {
                wanted.put(manifests.name(domain), manifests.certificate(domain));
            }
        }
        return wanted;
    }
}
