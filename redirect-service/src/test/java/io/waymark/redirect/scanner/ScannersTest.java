package io.waymark.redirect.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.net.IpAddresses;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScannersTest {
    private static final long NOW = 1_900_000_000_000L;
    private static final String DOMAIN = "go.example";

    private record Settings(int missesPerMinute, int tricklePerMinute, Optional<List<String>> exempt)
            implements ScannerSettings {}

    private final Scanners scanners = new Scanners(new Settings(3, 600, Optional.of(List.of("192.0.2.0/24"))));

    private InetAddress scan(String address) {
        InetAddress parsed = IpAddresses.parse(address);
        IntStream.range(0, 4).forEach(miss -> scanners.missed(parsed, DOMAIN, "first" + miss, NOW));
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

    /** Whether the guess was looked up. */
    private boolean guess(InetAddress scanner, String code, long now) {
        if (!scanners.beginLookup(scanner, now)) {
            return false;
        }
        scanners.endLookup(scanner);
        scanners.missed(scanner, DOMAIN, code, now);
        return true;
    }

    @Test
    void anHourOfFiveGuessesASecondKeepsOutNoneOfTwoHundredPeopleAtOnce() {
        InetAddress shared = scan("203.0.113.7");
        for (long now = NOW; now < NOW + 3_600_000; now += 200) {
            long at = now;
            assertThat(guess(shared, "x" + now, now)).isTrue();
            assertThat(IntStream.range(0, 200).allMatch(person -> scanners.beginLookup(shared, at)))
                    .isTrue();
            IntStream.range(0, 200).forEach(person -> scanners.endLookup(shared));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 50})
    void aFastScanGetsTenCodesASecondHoweverOftenItAsksForEach(int repeats) {
        InetAddress scanner = scan("203.0.113.7");

        long codes = IntStream.range(0, 600_000)
                .filter(millis -> guess(scanner, "x" + millis / repeats, NOW + millis))
                .map(millis -> millis / repeats)
                .distinct()
                .count();

        assertThat(codes).isBetween(6_000L, 6_030L);
        assertThat(scanners.beginLookup(scanner, NOW + 600_100)).isTrue();
    }

    @Test
    void guessesMadeAllAtOnceAreBoundedAndPaidForAfterwards() {
        InetAddress scanner = scan("203.0.113.7");

        long admitted = IntStream.range(0, 1_000)
                .filter(i -> scanners.beginLookup(scanner, NOW))
                .count();
        for (int i = 0; i < admitted; i++) {
            scanners.endLookup(scanner);
            scanners.missed(scanner, DOMAIN, "x" + i, NOW);
        }

        assertThat(admitted).isEqualTo(256);
        assertThat(scanners.beginLookup(scanner, NOW + 22_000)).isFalse();
        assertThat(scanners.beginLookup(scanner, NOW + 23_000)).isTrue();
    }
}
