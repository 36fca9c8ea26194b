package io.waymark.core.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkspaceHeaderTest {
    @ParameterizedTest
    @ValueSource(strings = {"team", "sales/emea", "50% off", "a%20b", "a+b"})
    void anAsciiNameIsSentAndReadAsItIs(String group) {
        assertThat(WorkspaceHeader.write(group)).isEqualTo(group);
        assertThat(WorkspaceHeader.read(group)).isEqualTo(group);
    }

    @ParameterizedTest
    @ValueSource(strings = {"行銷部", "Büro 50%", "équipe/ventes"})
    void anyOtherNameTravelsAsAscii(String group) {
        assertThat(WorkspaceHeader.write(group)).matches("[\\w%]+");
        assertThat(WorkspaceHeader.read(WorkspaceHeader.write(group))).isEqualTo(group);
    }

    @Test
    void unescapedUtf8IsReadToo() {
        assertThat(WorkspaceHeader.read("B\u00C3\u00BCro")).isEqualTo("Büro");
    }
}
