package io.waymark.create.link.publishing.cdn;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.waymark.core.policy.Plan;
import io.waymark.platform.Site;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the CDN, in the background, to forget links that have changed. It does nothing unless CDN caching is on. */
@Singleton
public final class CdnPurge {
    /** Keeps one replica within Cloudflare's 1,200 calls in five minutes. */
    private static final Duration PAUSE = Duration.ofMillis(250);

    /** How long to keep trying when the CDN's copy would never lapse. */
    private static final Duration PATIENCE_WITHOUT_DEADLINE = Duration.ofHours(1);

    private final Map<String, PurgeQueue> queues = new HashMap<>();
    private final Site site;

    CdnPurge(CdnSettings settings, Plan plan, Site site, Clock clock, MeterRegistry metrics) {
        this.site = site;
        Duration patience = plan.allowsWithdrawal() ? plan.policy().revocationDeadline() : PATIENCE_WITHOUT_DEADLINE;
        if (plan.policy().cdnCaching()) {
            targets(settings, site)
                    .forEach(target -> queues.put(
                            target.name(), new PurgeQueue(target, new PurgeClient()::send, patience, clock, metrics)));
        }
    }

    void start(@Observes StartupEvent start, Workers workers) {
        queues.forEach((name, queue) -> workers.every("purge-" + name, PAUSE, queue::sendSome));
    }

    public void purge(String domain, String spelling) {
        queues.values().forEach(queue -> queue.add(domain, site.shortUrl(domain, spelling)));
    }

    private static List<PurgeTarget> targets(CdnSettings settings, Site site) {
        List<PurgeTarget> targets = new ArrayList<>();
        settings.cloudflareToken()
                .ifPresent(token -> targets.add(new Cloudflare(
                        settings.cloudflareUrl(),
                        token,
                        settings.cloudflareZones().orElse(List.of()),
                        site.defaultDomain())));
        settings.webhookUrl()
                .ifPresent(url -> targets.add(
                        new PurgeWebhook(url, settings.webhookSecret().orElse(""))));
        return targets;
    }
}
