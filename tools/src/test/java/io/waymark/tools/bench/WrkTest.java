package io.waymark.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WrkTest {
    @Test
    void socketErrorsAndRefusalsAreBothErrors() {
        Wrk.Result result = Wrk.Result.parse("""
                  Latency Distribution
                     90%  700.00us
                     99%  950.00us
                  120000 requests in 2.00s, 40.10MB read
                  Socket errors: connect 1, read 2, write 0, timeout 4
                  Non-2xx or 3xx responses: 30
                Requests/sec:  59990.50
                """);

        assertThat(result)
                .usingRecursiveComparison()
                .ignoringFields("output", "p99Millis")
                .isEqualTo(new Wrk.Result(120_000, 59_990.5, 0, 37, ""));
        assertThat(result.p99Millis()).isBetween(0.949, 0.951);
        assertThatThrownBy(result::requireNoErrors).hasMessageStartingWith("37 requests failed");
    }
}
