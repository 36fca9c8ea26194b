package io.waymark.console.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadableUrlTest {
    @ParameterizedTest
    @CsvSource({
        "https://go.example/%E6%98%A5%E5%AD%A3?a=%26, https://go.example/春季?a=%26",
        "https://xn--mnchen-3ya.example/, https://münchen.example/",
        "https://xn--fsq.example:8443/, https://例.example:8443/",
        "https://xn--80ak6aa92e.com/, https://xn--80ak6aa92e.com/",
        "https://xn--pypal-4ve.com/, https://xn--pypal-4ve.com/",
        "https://example.com/%E2%80%AEfdp.exe%FF, https://example.com/%E2%80%AEfdp.exe%FF"
    })
    void onlyWhatCannotDeceiveIsShownAsWritten(String stored, String shown) {
        assertThat(ReadableUrl.of(stored)).isEqualTo(shown);
    }
}
