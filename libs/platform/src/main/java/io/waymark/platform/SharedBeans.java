package io.waymark.platform;

import io.quarkus.arc.DefaultBean;
import io.quarkus.runtime.StartupEvent;
import io.waymark.core.input.Durations;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.eclipse.microprofile.config.Config;
import org.jboss.logging.Logger;

/** The plan and the clock that every service works by. */
@Singleton
final class SharedBeans {
    @Produces
    @Singleton
    Plan plan(Config config) {
        return Plan.of(Policy.read(setting -> config.getOptionalValue(setting.property(), String.class)));
    }

    /** The machine's clock. A service that has a database of its own gets that database's time instead. */
    @Produces
    @Singleton
    @DefaultBean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** Asking for these first stops an unsafe start before any other work begins. */
    void refuseUnsafeSettings(@Observes @Priority(1) StartupEvent start, Plan plan, Site site, ClientAddress clients) {
        Logger.getLogger(SharedBeans.class)
                .infof(
                        "Short links are on %s; a withdrawn one stops within %s",
                        site.defaultDomain(), Durations.format(plan.policy().revocationDeadline()));
    }
}
