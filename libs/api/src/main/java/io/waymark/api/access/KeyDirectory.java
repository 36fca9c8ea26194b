package io.waymark.api.access;

import io.smallrye.mutiny.Uni;
import java.util.Optional;

/** Knows the API keys: the create service from its table, every other service by asking it. */
public interface KeyDirectory {
    Uni<Optional<KeyGrant>> find(String key);
}
