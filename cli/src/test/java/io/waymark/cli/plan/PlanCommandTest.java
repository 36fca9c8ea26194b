package io.waymark.cli.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.waymark.cli.WaymarkCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
    private static final String UNLIMITED = """
            WAYMARK_POLICY_UNLIMITED_REDIRECTS=true
            WAYMARK_REDIRECT_STATUS=301
            WAYMARK_POLICY_EDITABLE=false
            WAYMARK_POLICY_CLICK_STATS=none
            WAYMARK_POLICY_CREATORS=internal
            """;

    @TempDir
    Path folder;

    private final StringWriter output = new StringWriter();

    private int plan(String... options) {
        output.getBuffer().setLength(0);
        PrintWriter writer = new PrintWriter(output, true);
        return WaymarkCommand.commandLine(new String[0])
                .setOut(writer)
                .setErr(writer)
                .execute(Lists.asList("plan", options).toArray(String[]::new));
    }

    private String file(String settings) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "policy", ".env"), settings)
                .toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        internal | private, no-store              | memory, Redis, PostgreSQL | 3660
        public   | public, s-maxage=29, max-age=0 | memory, Redis, PostgreSQL | 86460
        sms      | private, no-store              | memory, PostgreSQL        | 3660
        """)
    void eachPresetIsSafe(String preset, String cacheControl, String lookup, long outageSeconds) throws IOException {
        assertThat(plan("--preset", preset, "--from", preset, "--json")).isZero();

        JsonNode forecast = new ObjectMapper().readTree(output.toString());
        assertThat(forecast.at("/redirect/cacheControl").asText()).isEqualTo(cacheControl);
        assertThat(forecast.at("/redirect/lookup").asText()).isEqualTo(lookup);
        assertThat(forecast.at("/revocation/outageSeconds").asLong()).isEqualTo(outageSeconds);
        assertThat(forecast.at("/guessing/chance").asDouble()).isPositive().isLessThan(1e-6);
        assertThat(forecast.get("warnings")).isEmpty();
    }

    @Test
    void anUnsafePolicyFailsWithTheSettingAndTheWayOut() throws IOException {
        assertThat(plan("--env-file", file("WAYMARK_CODES_STRATEGY=counter"))).isNotZero();
        assertThat(output.toString()).contains("WAYMARK_CODES_STRATEGY", "encrypted-counter");
    }

    @Test
    void flagsRedirectsThatBrowsersAlreadyHold() throws IOException {
        assertThat(plan("--from", file(UNLIMITED))).isZero();
        assertThat(output.toString())
                .contains("private, no-store", "stops within 60s", "Browsers already hold redirects without limit");

        assertThat(plan("--env-file", file(UNLIMITED))).isZero();
        assertThat(output.toString()).contains("can never be taken back").doesNotContain("stops within");
    }

    @Test
    void readsAFileAsEditorsSaveItAndNamesWhatIsWrong() throws IOException {
        assertThat(
                        plan(
                                "--env-file",
                                file(
                                        "\uFEFF# ours\r\n\r\nexport WAYMARK_POLICY_REVOCATION_DEADLINE = \"5m\" # long\r\nWAYMARK_POLICY_EDITIBLE=false\r\n")))
                .isZero();
        assertThat(output.toString()).contains("stops within 5m", "WAYMARK_POLICY_EDITIBLE is not a setting");

        assertThat(plan("--env-file", file("\nretention: 30d\n"))).isNotZero();
        assertThat(output.toString()).contains("Line 2");
    }
}
