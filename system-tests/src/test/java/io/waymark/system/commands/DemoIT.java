package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.testkit.User;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("both")
class DemoIT {
    @Test
    void theDemoMakesAMonthOfClicksAndASecondRunDoublesNone(@TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder, User.fresh("waymark-operator").token());
        String[] pastDays = {
            "stats",
            "demo-menu",
            "--tz",
            "UTC",
            "--to",
            LocalDate.now(ZoneOffset.UTC).minusDays(1).toString(),
            "--from",
            LocalDate.now(ZoneOffset.UTC).minusDays(27).toString(),
            "--json"
        };

        assertThat(shell.run(0, "demo").out()).startsWith("Added 210 made-up links");
        JsonNode stats = shell.run(0, pastDays).json();
        assertThat(stats.path("series"))
                .hasSize(27)
                .allSatisfy(day -> assertThat(day.path("clicks").asInt()).isPositive());

        assertThat(shell.run(0, "demo").out()).startsWith("Added 0 made-up links");
        assertThat(shell.run(0, pastDays).json().path("series")).isEqualTo(stats.path("series"));
        assertThat(shell.run(0, "stats", "--campaign", "demo-pickup-reminders").out())
                .contains("of 200 links were clicked", "###", "countries");
    }
}
