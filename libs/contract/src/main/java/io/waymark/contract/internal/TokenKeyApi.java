package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.Map;

/** Tells the other services how to check the access tokens that the create service signs. */
@Path("/internal/v1/token-key")
public interface TokenKeyApi {
    @GET
    Uni<TokenKey> current();

    /**
     * @param publicKeys each the 32 bytes of an Ed25519 key, in base64
     * @param trialRevisions by subject, the oldest revision that a trial user's long-lived token may carry
     */
    record TokenKey(List<String> publicKeys, Map<String, Long> trialRevisions) {}
}
