package io.waymark.create.key;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.api.access.Permission;
import io.waymark.core.policy.Policy;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An API key as the API shows it. */
@Schema(name = "ApiKey")
public record ApiKeyView(
        UUID id,
        String name,
        @Schema(description = "The key's first characters.") String hint,
        List<String> scopes,
        String createdBy,
        Instant createdAt,
        @Schema(nullable = true) @Nullable Instant expiresAt,

        @Schema(description = "Only in the answer that makes it.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String key) {

    static ApiKeyView of(ApiKey key, @Nullable String text) {
        List<String> scopes = ApiKey.split(key.scopes, Permission.class).stream()
                .map(Policy::spelling)
                .toList();
        return new ApiKeyView(key.id, key.name, key.hint, scopes, key.createdBy, key.createdAt, key.expiresAt, text);
    }
}
