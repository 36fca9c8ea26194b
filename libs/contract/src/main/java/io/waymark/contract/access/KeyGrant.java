package io.waymark.contract.access;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an API key may do. */
public record KeyGrant(
        String id,
        String workspace,
        Set<Permission> scopes,
        Set<Trait> traits,
        @Nullable Instant expiresAt) {}
