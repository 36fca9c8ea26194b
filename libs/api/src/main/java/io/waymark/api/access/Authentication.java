package io.waymark.api.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import io.waymark.api.internal.InternalSettings;
import io.waymark.api.provider.Claims;
import io.waymark.contract.access.KeyGrant;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.KeyLookupApi;
import io.waymark.contract.internal.KeyLookupApi.KeyQuestion;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.platform.OidcSwitch;
import jakarta.enterprise.context.ApplicationScoped;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Turns the {@code Authorization} header into a {@link Caller}. Made on first use, since filters are made before settings are read. */
@ApplicationScoped
public class Authentication {
    private static final String SCHEME = "Bearer ";

    private final ProviderTokens providerTokens;
    private final boolean providerInUse;
    private final OwnTokens ownTokens;
    private final KeyLookupApi keys;
    private final People people;
    private final InternalSettings internal;
    private final Clock clock;

    Authentication(
            ProviderTokens providerTokens,
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            OwnTokens ownTokens,
            KeyLookupApi keys,
            People people,
            InternalSettings internal,
            Clock clock) {
        this.providerTokens = providerTokens;
        this.providerInUse = providerInUse;
        this.ownTokens = ownTokens;
        this.keys = keys;
        this.people = people;
        this.internal = internal;
        this.clock = clock;
    }

    /** {@code workspace} is a group's name or a team's id, or null for the caller's own. */
    public Uni<Caller> of(@Nullable String authorization, @Nullable String workspace) {
        if (authorization == null) {
            return Uni.createFrom().item(Caller.anonymous(null));
        }
        String secret = bearer(authorization);
        if (secret.startsWith(Caller.LINK_SECRET_PREFIX)) {
            return Uni.createFrom().item(Caller.anonymous(secret));
        }
        if (secret.startsWith(Caller.KEY_PREFIX)) {
            return keys.introspect(new KeyQuestion(secret))
                    .map(answer -> ofKey(Optional.ofNullable(answer.grant()), workspace));
        }
        JsonNode payload = Claims.payloadOf(secret);
        if (!providerInUse || OwnToken.claimsToBeOne(payload)) {
            return ownTokens.bearerOf(secret).chain(person -> asMember(person, workspace));
        }
        // Such a token names its groups itself, and they may be newer than those of the person's last sign-in.
        return providerTokens
                .bearerOf(secret, payload)
                .chain(bearer -> workspace == null || WorkspaceIds.isTeam(workspace)
                        ? asMember(bearer.person(), workspace)
                        : Uni.createFrom()
                                .item(enter(
                                        bearer.person(), workspace, MemberRole.inGroup(workspace, bearer.groups()))));
    }

    private Uni<Caller> asMember(Person person, @Nullable String workspace) {
        return workspace == null
                ? Uni.createFrom().item(person.inOwnWorkspace())
                : people.roleOf(person.subject(), workspace).map(role -> enter(person, workspace, role));
    }

    private static Caller enter(Person person, String workspace, Optional<MemberRole> role) {
        String why = WorkspaceIds.isTeam(workspace)
                ? "You are not a member of that team."
                : "Your token doesn't name the group '" + workspace + "'.";
        return person.in(
                WorkspaceIds.ofHeader(workspace),
                role.orElseThrow(() ->
                        ProblemType.FORBIDDEN.at(WorkspaceHeader.NAME, why).exception()));
    }

    Caller ofService(@Nullable String authorization) {
        byte[] shown = (authorization == null ? "" : bearer(authorization)).getBytes(UTF_8);
        if (Stream.concat(Stream.of(internal.internalToken()), internal.internalTokenAlternate().stream())
                .noneMatch(token -> MessageDigest.isEqual(shown, token.getBytes(UTF_8)))) {
            throw ProblemException.unauthenticated("This route is for Waymark's own services.");
        }
        return new Caller("internal", "internal", Set.of(Permission.INTERNAL), Set.of(), null);
    }

    private Caller ofKey(Optional<KeyGrant> found, @Nullable String workspace) {
        KeyGrant grant = found.filter(
                        key -> key.expiresAt() == null || key.expiresAt().isAfter(clock.instant()))
                .orElseThrow(() -> ProblemException.unauthenticated("The API key is unknown, revoked or expired."));
        if (workspace != null && !grant.workspace().equals(WorkspaceIds.ofHeader(workspace))) {
            throw ProblemType.FORBIDDEN
                    .with("The API key belongs to another workspace than '" + workspace + "'.")
                    .exception();
        }
        return new Caller(Caller.KEY_SUBJECT + grant.id(), grant.workspace(), grant.scopes(), grant.traits(), null);
    }

    private static String bearer(String authorization) {
        if (!authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw ProblemException.unauthenticated(
                    "The Authorization header must be Bearer, then an OIDC token or an API key.");
        }
        return authorization.substring(SCHEME.length()).strip();
    }
}
