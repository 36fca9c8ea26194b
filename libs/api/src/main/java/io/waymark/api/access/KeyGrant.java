package io.waymark.api.access;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an API key may do. {@code scopes} are among {@code READ}, {@code CREATE} and {@code MANAGE}. */
public record KeyGrant(
        String id,
        String workspace,
        Set<Permission> scopes,
        Set<Caller.Trait> traits,
        @Nullable Instant expiresAt) {
    /** The body of {@code POST /internal/v1/keys/introspect}. */
    public record Question(String key) {}

    /** Its answer: no grant for a key that is unknown or revoked. */
    public record Answer(@Nullable KeyGrant grant) {}
}
