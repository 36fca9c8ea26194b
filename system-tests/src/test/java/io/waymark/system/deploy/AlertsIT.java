package io.waymark.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("tools")
@Tag("split")
class AlertsIT {
    private static final Path MONITORING = Waymark.checkout().resolve("deploy/monitoring");

    @Test
    void promtoolFiresEachAlertAndEachHasARunbookEntry() throws IOException {
        Path tests = MONITORING.resolve("alerts-test.yml");
        assertThat(Programs.run(Programs.require("promtool"), "test", "rules", tests.toString()))
                .contains("SUCCESS");

        List<String> alerts = Pattern.compile("alert: (\\w+)")
                .matcher(Files.readString(MONITORING.resolve("alerts.yml")))
                .results()
                .map(alert -> alert.group(1))
                .toList();
        assertThat(alerts).isNotEmpty().allSatisfy(alert -> {
            assertThat(tests).content().contains("alertname=\"" + alert + "\"");
            assertThat(Waymark.checkout().resolve("docs/monitoring.md"))
                    .content()
                    .contains("### " + alert + "\n");
        });
    }

    @Test
    void prometheusAcceptsTheScrapeJobs() {
        assertThat(Programs.run(
                        Programs.require("promtool"),
                        "check",
                        "config",
                        MONITORING.resolve("prometheus.yml").toString()))
                .contains("SUCCESS");
    }
}
