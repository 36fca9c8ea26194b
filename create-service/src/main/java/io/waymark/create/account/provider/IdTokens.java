package io.waymark.create.account.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.waymark.api.provider.Claims;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.problem.ProblemException;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.stream.Collectors;
import okhttp3.Request;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwt.NumericDate;
import org.jose4j.jwt.consumer.ErrorCodeValidator;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.keys.HmacKey;
import org.jose4j.keys.resolvers.JwksVerificationKeyResolver;
import org.jose4j.keys.resolvers.VerificationKeyResolver;
import org.jose4j.lang.JoseException;
import org.jose4j.lang.UnresolvableKeyException;

/** Checks an ID token, as OpenID Connect Core 3.1.3.7 asks. */
@Singleton
final class IdTokens {
    private static final int LEEWAY_SECONDS = 120;

    private final ProviderEndpoints endpoints;
    private final Clock clock;

    IdTokens(ProviderEndpoints endpoints, Clock clock) {
        this.endpoints = endpoints;
        this.clock = clock;
    }

    JsonNode verify(String token, ProviderClient client) {
        try {
            new JwtConsumerBuilder()
                    .setVerificationKeyResolver(keysFor(client))
                    .setRelaxVerificationKeyValidation()
                    .setExpectedIssuer(endpoints.issuer())
                    .setExpectedAudience(client.id())
                    .setRequireSubject()
                    .setRequireExpirationTime()
                    .setAllowedClockSkewInSeconds(LEEWAY_SECONDS)
                    .setEvaluationTime(NumericDate.fromSeconds(clock.instant().getEpochSecond()))
                    .build()
                    .process(token);
            return Claims.payloadOf(token);
        } catch (InvalidJwtException invalid) {
            throw ProblemException.unauthenticated("The provider's ID token is refused. "
                    + invalid.getErrorDetails().stream()
                            .map(ErrorCodeValidator.Error::getErrorMessage)
                            .collect(Collectors.joining(" ")));
        }
    }

    /** Authentik signs with the client's secret until it is given a key. */
    private VerificationKeyResolver keysFor(ProviderClient client) {
        String published = endpoints
                .get(new Request.Builder().url(endpoints.required("jwks_uri")))
                .toString();
        String secret = Strings.nullToEmpty(client.secret());
        return (signature, nesting) -> {
            if (String.valueOf(signature.getAlgorithmHeaderValue()).startsWith("HS") && !secret.isEmpty()) {
                return new HmacKey(secret.getBytes(UTF_8));
            }
            try {
                return new JwksVerificationKeyResolver(new JsonWebKeySet(published).getJsonWebKeys())
                        .resolveKey(signature, nesting);
            } catch (JoseException unusable) {
                throw new UnresolvableKeyException("The provider publishes no key for it.", unusable);
            }
        };
    }
}
