package io.waymark.api.access;

import com.google.common.collect.Sets;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.contract.problem.ProblemType;
import jakarta.inject.Singleton;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/** Reads workspaces and roles from a verified token, so that teams are managed in the identity provider alone. */
@Singleton
public final class TokenClaims {
    private static final String VIEWERS = "/viewers";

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

    Caller caller(JsonWebToken token, @Nullable String group) {
        Set<String> groups = names(token, settings.groupsClaim());
        Set<String> roles = Sets.union(names(token, settings.rolesClaim()), groups);
        Set<Permission> permissions = EnumSet.of(Permission.READ);
        if (group == null || (groups.contains(group) && !group.endsWith(VIEWERS))) {
            permissions.addAll(List.of(Permission.CREATE, Permission.MANAGE, Permission.ADMINISTER));
        } else if (!groups.contains(group + VIEWERS)) {
            throw ProblemType.FORBIDDEN
                    .at(AccessFilter.WORKSPACE_HEADER, "Your token doesn't name the group '" + group + "'.")
                    .exception();
        }
        addIf(permissions, Permission.OPERATE, roles.contains(settings.operatorRole()));
        addIf(permissions, Permission.MODERATE, roles.contains(settings.moderatorRole()));

        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Object verified = token.getClaim("email_verified");
        addIf(traits, Trait.VERIFIED_EMAIL, "true".equals(text(verified)));
        addIf(traits, Trait.INTERNAL_CREATOR, roles.contains(settings.creatorRole()));
        addIf(traits, Trait.UNLIMITED, roles.contains(settings.unlimitedRole()));

        String workspace = group == null ? "user:" + token.getSubject() : "group:" + group;
        return new Caller(token.getSubject(), workspace, permissions, traits, null);
    }

    private static <T> void addIf(Set<T> set, T element, boolean condition) {
        if (condition) {
            set.add(element);
        }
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
