package io.waymark.api.access;

import com.google.common.collect.Sets;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.contract.access.Role;
import jakarta.inject.Singleton;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Reads workspaces and roles from a provider's verified token, so that teams are managed in the identity provider alone. */
@Singleton
public final class TokenClaims {
    /** Where an identity provider puts what Waymark needs. A name under "role" may also be a group's. */
    @ConfigMapping(prefix = "waymark.oidc")
    interface Settings {
        /** The claim that lists groups. {@code team} makes an editor of that workspace, {@code team/viewers} a viewer. */
        @WithDefault("groups")
        String groupsClaim();

        /** The claim that lists roles: its whole name, or a path with slashes into a nested one. */
        @WithDefault("realm_access/roles")
        String rolesClaim();

        /** The role that runs the installation. */
        @WithDefault("waymark-operator")
        String operatorRole();

        /** The role that handles reports and takedowns. */
        @WithDefault("waymark-moderator")
        String moderatorRole();

        /** The role that may create links under the {@code internal} policy. */
        @WithDefault("waymark-creator")
        String creatorRole();

        /** The role that no rate limit applies to. */
        @WithDefault("waymark-unlimited")
        String unlimitedRole();
    }

    private final Settings settings;

    TokenClaims(Settings settings) {
        this.settings = settings;
    }

    Person person(JsonWebToken token) {
        Set<String> groups = names(token, settings.groupsClaim());
        Set<String> named = Sets.union(names(token, settings.rolesClaim()), groups);
        Set<Role> roles = Stream.of(Role.values())
                .filter(role -> named.contains(nameOf(role)))
                .collect(Collectors.toSet());
        Object verified = token.getClaim("email_verified");
        return new Person(token.getSubject(), roles, groups, "true".equals(text(verified)));
    }

    private String nameOf(Role role) {
        return switch (role) {
            case OPERATOR -> settings.operatorRole();
            case MODERATOR -> settings.moderatorRole();
            case CREATOR -> settings.creatorRole();
            case UNLIMITED -> settings.unlimitedRole();
        };
    }

    private static Set<String> names(JsonWebToken token, String claim) {
        Object value = token.getClaim(claim);
        if (value == null) {
            String[] path = claim.split("/");
            value = token.getClaim(path[0]);
            for (int i = 1; i < path.length; i++) {
                value = value instanceof JsonObject nested ? nested.get(path[i]) : null;
            }
        }
        Collection<?> listed = value instanceof Collection<?> many ? many : value == null ? List.of() : List.of(value);
        // Keycloak can write a group as its full path, with a leading slash.
        return listed.stream().map(name -> text(name).replaceFirst("^/", "")).collect(Collectors.toSet());
    }

    private static String text(@Nullable Object claim) {
        return claim instanceof JsonString string ? string.getString() : String.valueOf(claim);
    }
}
