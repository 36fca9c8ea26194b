package io.waymark.cli.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.stack.installation.Shape;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalSettingsTest {
    @Test
    void onlyTheServicesSettingsArePassedOn() {
        var settings =
                LocalSettings.of(Map.of("PATH", "/bin", "WAYMARK_HOME", "x", "WAYMARK_POLICY_EDITABLE", "false"));

        assertThat(settings.variables()).isEqualTo(Map.of("WAYMARK_POLICY_EDITABLE", "false"));
    }

    @ParameterizedTest
    @CsvSource({
        "WAYMARK_PORT, http",
        "WAYMARK_PORT, 65535",
        "WAYMARK_TRUSTED_PROXIES, everyone",
        "WAYMARK_CODES_STRATEGY, counter"
    })
    void badSettingIsRefusedBeforeAnythingStarts(String variable, String value) {
        assertThatThrownBy(() -> LocalSettings.of(Map.of(variable, value)).check(Shape.ONE_PROCESS))
                .hasMessageContaining(value);
    }

    @ParameterizedTest
    @CsvSource({"'', false", "10.0.0.0/8, false", "'10.0.0.0/8, 127.0.0.0/8', true"})
    void clientsAreProxiesOnlyIfLoopbackIsTrusted(String proxies, boolean trusted) {
        assertThat(LocalSettings.of(Map.of("WAYMARK_TRUSTED_PROXIES", proxies)).trustsLoopback())
                .isEqualTo(trusted);
    }
}
