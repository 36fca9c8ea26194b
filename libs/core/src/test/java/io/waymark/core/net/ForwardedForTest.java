package io.waymark.core.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForwardedForTest {
    private static final IpRanges TRUSTED = IpRanges.parse("proxies", List.of("10.0.0.0/8", " 2001:db8:aa::/47"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.0.0.1       | 198.51.100.9, 203.0.113.7, 10.0.0.4 | 203.0.113.7
            203.0.113.7    | 198.51.100.9                        | 203.0.113.7
            10.0.0.1       | ''                                  | 10.0.0.1
            10.0.0.1       | 10.0.0.3,10.0.0.2                   | 10.0.0.3
            10.0.0.1       | 198.51.100.9, unknown, 10.0.0.2     | 10.0.0.2
            10.0.0.1       | 203.0.113.7:5123                    | 203.0.113.7
            10.0.0.1       | ::ffff:203.0.113.7                  | 203.0.113.7
            2001:db8:ab::1 | [2001:db8:ac::7]:443                | 2001:db8:ac::7
            10.0.0.1       | ,                                   | 10.0.0.1
            """)
    void theVisitorIsTheFirstUntrustedHopFromTheRight(String peer, String list, String visitor) {
        assertThat(IpAddresses.format(ForwardedFor.visitor(IpAddresses.parse(peer), list, TRUSTED)))
                .isEqualTo(visitor);
    }

    @Test
    void nothingThatAVisitorWritesChangesWhoTheyAre() {
        Random random = new Random(3);
        String alphabet = "0123456789.:,[]% af\u0660";
        for (int round = 0; round < 5_000; round++) {
            String forged = random.ints(random.nextInt(40), 0, alphabet.length())
                    .mapToObj(i -> alphabet.substring(i, i + 1))
                    .collect(Collectors.joining());

            assertThat(ForwardedFor.visitor(IpAddresses.parse("10.0.0.1"), forged + ", 203.0.113.7", TRUSTED))
                    .isEqualTo(IpAddresses.parse("203.0.113.7"));
            assertThat(ForwardedFor.visitor(IpAddresses.parse("10.0.0.1"), forged, TRUSTED))
                    .isNotNull();
        }
    }

    @Test
    void anIpv6SourceIsItsSlash64AndLessIsStored() {
        InetAddress address = IpAddresses.parse("2001:db8:1:2:3:4:5:6");

        assertThat(IpAddresses.format(IpAddresses.source(address))).isEqualTo("2001:db8:1:2::");
        assertThat(IpAddresses.format(IpAddresses.truncated(address))).isEqualTo("2001:db8:1::");
        assertThat(IpAddresses.format(IpAddresses.truncated(IpAddresses.parse("203.0.113.7"))))
                .isEqualTo("203.0.113.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10.0.0.0/33", "proxy.example", "10.0.0.0/", "::/129", "10.0.0/8"})
    void aBadRangeIsNamed(String range) {
        assertThatThrownBy(() -> IpRanges.parse("proxies", List.of(range))).hasMessageContaining(range);
    }
}
