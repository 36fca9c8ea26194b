package io.waymark.core.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GloballyRoutableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.0.0.1",
                "169.254.0.1",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.0.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::a00:1",
                "2001::1",
                "2002:a00:1::",
                "fc00::1",
                "fe80::1",
                "ff02::1"
            })
    void aSpecialAddressIsNot(String address) {
        assertThat(IpAddresses.isGloballyRoutable(IpAddresses.parse(address))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.0", "100.128.0.0", "172.32.0.0", "223.255.255.255", "2001:200::", "2a00::"})
    void theirNeighboursAre(String address) {
        assertThat(IpAddresses.isGloballyRoutable(IpAddresses.parse(address))).isTrue();
    }
}
