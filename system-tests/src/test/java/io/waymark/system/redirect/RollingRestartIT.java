package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.RateLimiter;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Wait;
import io.waymark.system.tools.Nginx;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("split")
@Tag("long")
class RollingRestartIT {
    @Test
    void restartingBothReplicasBehindAProxyFailsNoRequestAndLosesNoClick() {
        Waymark waymark = Waymark.shared();
        Links links = new Links(waymark);
        String code = links.make();
        try (ServiceProcess one = waymark.newReplica(Service.REDIRECT);
                ServiceProcess two = waymark.newReplica(Service.REDIRECT)) {
            List<ServiceProcess> replicas = List.of(one, two);
            Wait.forEach(replicas, ServiceProcess::start);
            Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
            try (Tool proxy = Nginx.balancing(replicas)) {
                AtomicBoolean done = new AtomicBoolean();
                RateLimiter pace = RateLimiter.create(500);
                Runnable visitor = () -> {
                    while (!done.get()) {
                        pace.acquire();
                        statuses.add(Links.status(proxy.port(), code));
                    }
                };
                CompletableFuture<Void> load =
                        CompletableFuture.runAsync(() -> Wait.forEach(List.of(1, 2, 3, 4), each -> visitor.run()));
                try {
                    for (ServiceProcess replica : replicas) {
                        Links.patiently().until(() -> replica.metric("waymark_redirect_answers_total") > 100);
                        replica.stop();
                        replica.start();
                    }
                } finally {
                    done.set(true);
                    load.join();
                }
            }

            assertThat(statuses).containsOnly(302);
            Links.patiently()
                    .untilAsserted(() -> assertThat(links.clicks(code).size()).isEqualTo(statuses.size()));
        }
    }
}
