package io.waymark.api.access;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import io.waymark.contract.access.Role;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.policy.Policy;
import java.security.KeyPair;
import java.security.PublicKey;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jose4j.jwa.AlgorithmConstraints.ConstraintType;
import org.jose4j.jws.AlgorithmIdentifiers;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.MalformedClaimException;
import org.jose4j.jwt.NumericDate;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;

/**
 * Waymark's own access token, and its form as a JWT. The create service signs it, and every service checks it.
 *
 * @param trialRevision set only in a trial user's token, which outlives the revocation deadline
 */
public record OwnToken(
        Person person, Instant expiresAt, @Nullable Long trialRevision) {
    static final String EXPIRED = "The token has expired.";
    private static final String WAYMARK = "waymark";
    private static final String ROLES = "roles";
    private static final String VERIFIED = "verified";
    private static final String TRIAL_REVISION = "trial_revision";

    public String sign(KeyPair key) {
        JwtClaims claims = new JwtClaims();
        claims.setIssuer(WAYMARK);
        claims.setAudience(WAYMARK);
        claims.setSubject(person.subject());
        claims.setExpirationTime(NumericDate.fromSeconds(expiresAt.getEpochSecond()));
        claims.setStringListClaim(
                ROLES, person.roles().stream().sorted().map(Policy::spelling).toList());
        claims.setClaim(VERIFIED, person.verified());
        if (trialRevision != null) {
            claims.setClaim(TRIAL_REVISION, trialRevision);
        }
        JsonWebSignature signature = new JsonWebSignature();
        signature.setAlgorithmHeaderValue(AlgorithmIdentifiers.EDDSA);
        signature.setPayload(claims.toJson());
        signature.setKey(key.getPrivate());
        signature.setKeyIdHeaderValue(idOf(key.getPublic()));
        try {
            return signature.getCompactSerialization();
        } catch (JoseException failure) {
            throw new IllegalStateException("A token can't be signed.", failure);
        }
    }

    private static String idOf(PublicKey key) {
        return Hashing.sha256().hashBytes(key.getEncoded()).toString().substring(0, 8);
    }

    static boolean claimsToBeOne(JsonNode payload) {
        return payload.path("iss").asText().equals(WAYMARK);
    }

    /** Ends the request with 401 unless one of the keys signed it, and it is good at that time. */
    static OwnToken verify(String jwt, List<PublicKey> keys, Instant now) {
        try {
            JwtClaims claims = new JwtConsumerBuilder()
                    .setJwsAlgorithmConstraints(ConstraintType.PERMIT, AlgorithmIdentifiers.EDDSA)
                    .setVerificationKeyResolver((signature, nesting) -> keys.stream()
                            .filter(key -> idOf(key).equals(signature.getKeyIdHeaderValue()))
                            .findFirst()
                            .orElse(keys.get(0)))
                    .setExpectedIssuer(WAYMARK)
                    .setExpectedAudience(WAYMARK)
                    .setRequireSubject()
                    .setRequireExpirationTime()
                    .setEvaluationTime(NumericDate.fromSeconds(now.getEpochSecond()))
                    .build()
                    .processToClaims(jwt);
            List<String> named = claims.getStringListClaimValue(ROLES);
            Person person = new Person(
                    claims.getSubject(),
                    Stream.of(Role.values())
                            .filter(role -> named.contains(Policy.spelling(role)))
                            .collect(Collectors.toSet()),
                    Boolean.TRUE.equals(claims.getClaimValue(VERIFIED)));
            return new OwnToken(
                    person,
                    Instant.ofEpochSecond(claims.getExpirationTime().getValue()),
                    claims.getClaimValue(TRIAL_REVISION, Long.class));
        } catch (InvalidJwtException | MalformedClaimException invalid) {
            throw ProblemException.unauthenticated(
                    invalid instanceof InvalidJwtException checked && checked.hasExpired()
                            ? EXPIRED
                            : "The token is malformed, or is not one of this installation's.");
        }
    }
}
