package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DomainNameTest {
    @ParameterizedTest
    @CsvSource({
        "GO.EXAMPLE:8443, go.example",
        "go.example., go.example",
        "Bücher.example, xn--bcher-kva.example",
        "localhost, localhost",
        "[::1]:8080, [::1]"
    })
    void hasOneSpelling(String name, String normalized) {
        assertThat(DomainName.normalize(name)).isEqualTo(normalized);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ".",
                "https://go.example",
                "go.example/x",
                "a..example",
                "-a.example",
                "*.example",
                "a b.example",
                "a$.example",
                "1.2.3.4.5"
            })
    void refusesWhatDnsCannotName(String name) {
        assertThatThrownBy(() -> DomainName.normalize(name)).isInstanceOf(InvalidInputException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "go.example.co.uk, example.co.uk",
        "a.team.github.io, team.github.io",
        "a.b.corp.internal, corp.internal",
        "co.uk, co.uk",
        "localhost, localhost",
        "127.0.0.1, 127.0.0.1"
    })
    void findsTheRegistrablePart(String name, String registrable) {
        assertThat(DomainName.registrable(name)).isEqualTo(registrable);
    }

    @ParameterizedTest
    @CsvSource({"192.0.2.1, go.example", "[::1], go.example", "other.example, other.example", "localhost, localhost"})
    void anAddressMeansTheDefaultDomain(String host, String domain) {
        assertThat(DomainName.ofHost(host, "go.example")).isEqualTo(domain);
    }
}
