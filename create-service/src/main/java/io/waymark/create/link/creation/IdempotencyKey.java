package io.waymark.create.link.creation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.google.common.base.CharMatcher;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.waymark.core.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A request's {@code Idempotency-Key} and body, as hashes. The body's is salted with the key, so it confirms no guess at a URL. */
record IdempotencyKey(String keyHash, String bodyHash) {
    static final String HEADER = "Idempotency-Key";

    private static final int LONGEST = 255;
    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new JavaTimeModule())
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    /** Bodies that differ only in spacing or in the order of their fields are the same body. */
    static IdempotencyKey of(String scope, String header, CreationRequest order) {
        String key = Input.field(HEADER, CharMatcher.is('"').trimFrom(header.strip()))
                .requiredLine(LONGEST);
        Hasher body = Hashing.sha256().newHasher().putString(key + "\n", UTF_8);
        try {
            JSON.writeValue(Funnels.asOutputStream(body), order);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new IdempotencyKey(
                Hashing.sha256().hashString(scope + "\n" + key, UTF_8).toString(),
                body.hash().toString());
    }
}
