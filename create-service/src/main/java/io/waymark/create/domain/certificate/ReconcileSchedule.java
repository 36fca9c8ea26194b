package io.waymark.create.domain.certificate;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.create.storage.Database;
import io.waymark.platform.Site;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Starts reconciling, where it is turned on. */
@Singleton
final class ReconcileSchedule {
    void start(
            @Observes StartupEvent start,
            KubernetesSettings settings,
            Workers workers,
            Database database,
            Site site,
            ObjectMapper json,
            MeterRegistry metrics) {
        Counter ok = metrics.counter("waymark_domain_reconciliations", "result", "ok");
        Counter failed = metrics.counter("waymark_domain_reconciliations", "result", "failed");
        if (!settings.enabled()) {
            return;
        }
        IngressReconciler reconciler = new IngressReconciler(
                new KubernetesApi(settings, json), new Manifests(settings, json), database, site.defaultDomain());
        workers.every("ingresses", settings.interval(), () -> {
            for (KubernetesApi.Kind kind : KubernetesApi.Kind.values()) {
                (reconciler.reconcile(kind) ? ok : failed).increment();
            }
        });
    }
}
