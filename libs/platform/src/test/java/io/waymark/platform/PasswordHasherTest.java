package io.waymark.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PasswordHasherTest {
    /** As release 1.1 stores it for an account or a link. Never replace it. */
    private static final String STORED = "$2y$04$kxFZBwCeUDduCY.aYQuxju6zV.gdm/ek.Ubvz8JVQ4OfvMQZOQ7E2";

    private final PasswordHasher hasher = new PasswordHasher("test", 4);

    @Test
    void aStoredHashStillFitsItsPasswordHoweverTheAccentIsTyped() {
        assertThat(hasher.matches("größe 長", STORED).join()).isTrue();
        assertThat(hasher.matches("gro\u0308ße 長", STORED).join()).isTrue();
        assertThat(hasher.matches("grösse 長", STORED).join()).isFalse();
    }
}
