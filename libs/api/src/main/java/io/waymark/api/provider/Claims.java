package io.waymark.api.provider;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Role;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.problem.ProblemException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.jwx.JsonWebStructure;
import org.jose4j.lang.JoseException;

/** Reads a provider's claims, from an access token or from an ID token and UserInfo. */
@Singleton
public final class Claims {
    private static final int LONGEST_TEXT = 255;

    private final ProviderSettings settings;
    private final Preset preset;
    private final Preset claimNames;

    public Claims(ProviderSettings settings) {
        this.settings = settings;
        this.preset = Preset.of(settings);
        // A preset that was only guessed must not move the claims that an installation of release 1.0 relies on.
        this.claimNames = Preset.named(settings).orElse(Preset.KEYCLOAK);
    }

    /** Checks nothing: for a token that has been verified, or that came straight from the provider. Missing if it is opaque. */
    public static JsonNode payloadOf(String token) {
        try {
            return ContractJson.MAPPER.readTree(
                    JsonWebStructure.fromCompactSerialization(token) instanceof JsonWebSignature signed
                            ? signed.getUnverifiedPayload()
                            : "");
        } catch (JoseException | JsonProcessingException opaque) {
            return MissingNode.getInstance();
        }
    }

    /** Cognito's access tokens name the client, and have no audience. */
    public boolean isForWaymark(JsonNode accessToken) {
        return names(accessToken.path(preset == Preset.COGNITO && !accessToken.has("aud") ? "client_id" : "aud"))
                .contains(settings.audience());
    }

    public Identity ofAccessToken(JsonNode claims) {
        if (!isForWaymark(claims)) {
            throw refusal(
                    claims.has("aud")
                            ? "The token's aud claim doesn't name '" + settings.audience()
                                    + "', so it is for another audience."
                            : "The token has no aud claim. It must name '" + settings.audience() + "'.");
        }
        // Okta's sub is a login name there, which can pass to someone else. Its uid is the ID token's sub.
        return identity(claims, claimNames == Preset.OKTA && claims.has("uid") ? "uid" : "sub");
    }

    public Identity ofSignIn(JsonNode claims) {
        return identity(claims, "sub");
    }

    private Identity identity(JsonNode claims, String subjectClaim) {
        String subject = text(claims, subjectClaim)
                .orElseThrow(() -> refusal("The token has no " + subjectClaim + " claim, or one that can't be an id."));
        Set<String> groups = listed(claims, settings.groupsClaim().orElse(claimNames.groupsClaim));
        Set<String> named = Sets.union(listed(claims, settings.rolesClaim().orElse(claimNames.rolesClaim)), groups);
        boolean verified = settings.trustEmails()
                || claims.path("email_verified").asBoolean()
                || (preset == Preset.ENTRA && claims.path("xms_edov").asBoolean());
        return new Identity(
                subject,
                Stream.of("preferred_username", "email", "name", "client_id", "azp")
                        .flatMap(claim -> text(claims, claim).stream())
                        .findFirst()
                        .orElse(null),
                text(claims, "email").orElse(null),
                verified,
                text(claims, "hd").orElse(null),
                Stream.of(Role.values())
                        .filter(role -> named.contains(nameOf(role)))
                        .collect(Collectors.toSet()),
                groups);
    }

    private String nameOf(Role role) {
        return switch (role) {
            case OPERATOR -> settings.operatorRole();
            case MODERATOR -> settings.moderatorRole();
            case CREATOR -> settings.creatorRole();
            case UNLIMITED -> settings.unlimitedRole();
        };
    }

    private static Optional<String> text(JsonNode claims, String name) {
        return Optional.ofNullable(claims.path(name).textValue())
                .filter(text -> !text.isBlank() && text.length() <= LONGEST_TEXT && isOneLine(text));
    }

    private static Set<String> listed(JsonNode claims, String claim) {
        // Keycloak can write a group as its full path, with a leading slash.
        return names(claims.has(claim) ? claims.get(claim) : claims.at("/" + claim)).stream()
                .map(name -> name.replaceFirst("^/", ""))
                .filter(name -> !name.isEmpty() && isOneLine(name))
                .collect(Collectors.toSet());
    }

    /** Zitadel's roles are the keys of an object. */
    private static List<String> names(JsonNode value) {
        if (value.isObject()) {
            return ImmutableList.copyOf(value.fieldNames());
        }
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(name -> name.isTextual() || name.isNumber())
                .map(JsonNode::asText)
                .toList();
    }

    private static boolean isOneLine(String text) {
        return CharMatcher.javaIsoControl().matchesNoneOf(text);
    }

    private static ProblemException refusal(String detail) {
        return ProblemException.unauthenticated(detail);
    }
}
