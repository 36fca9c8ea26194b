package io.waymark.system.create;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Waymark;
import org.junit.jupiter.api.Test;

class MetricsIT {
    @Test
    void theGaugesThatEachConnectionRegistersAgainAreNeitherShownNorWarnedOf() {
        Account owner = Account.fresh(Waymark.shared());
        assertThat(Race.run(8, client -> owner.shorten("https://example.com/"))).doesNotHaveDuplicates();

        ServiceProcess create = Waymark.shared().service(Service.CREATE);
        assertThat(create.metrics()).contains("waymark_links_made_total").doesNotContain("postgresql_queue_size");
        assertThat(create.log()).doesNotContain("already registered");
    }
}
