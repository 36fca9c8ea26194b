package io.waymark.redirect.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.net.IpAddresses;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScannersTest {
    private static final long NOW = 1_900_000_000_000L;

    private record Settings(int missesPerMinute, int tricklePerMinute, Optional<List<String>> exempt)
            implements ScannerSettings {}

    private final Scanners scanners = new Scanners(new Settings(3, 60, Optional.of(List.of("192.0.2.0/24"))));

    private InetAddress scan(String address) {
        InetAddress parsed = IpAddresses.parse(address);
        IntStream.range(0, 4).forEach(miss -> scanners.missed(parsed, NOW));
        return parsed;
    }

    @Test
    void aWholeSlash64IsOneSourceUntilAQuietMinuteHasPassed() {
        scan("2001:db8::1");

        assertThat(scanners.isScanning(IpAddresses.parse("2001:db8::ffff:2"), NOW))
                .isTrue();
        assertThat(scanners.isScanning(IpAddresses.parse("2001:db8:0:1::1"), NOW))
                .isFalse();
        assertThat(scanners.isScanning(IpAddresses.parse("2001:db8::1"), NOW + 60_000))
                .isFalse();
    }

    @Test
    void anExemptRangeIsNeverScanning() {
        assertThat(scanners.isScanning(scan("192.0.2.9"), NOW)).isFalse();
    }

    @Test
    void hitsDoNotUseUpTheTrickleAndMissesDo() {
        InetAddress scanner = scan("203.0.113.7");
        for (int hit = 0; hit < 100; hit++) {
            assertThat(scanners.takeLookup(scanner, NOW)).isTrue();
            scanners.returnLookup(scanner);
        }

        assertThat(IntStream.range(0, 100)
                        .filter(miss -> scanners.takeLookup(scanner, NOW))
                        .count())
                .isEqualTo(10);
        assertThat(IntStream.range(0, 100)
                        .filter(miss -> scanners.takeLookup(scanner, NOW + 2_000))
                        .count())
                .isEqualTo(2);
    }
}
