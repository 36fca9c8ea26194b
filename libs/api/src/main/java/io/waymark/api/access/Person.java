package io.waymark.api.access;

import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Role;
import io.waymark.contract.access.Trait;
import io.waymark.contract.problem.ProblemType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a token says of its bearer, whoever signed it.
 *
 * @param groups {@code team} for an editor of that workspace, {@code team/viewers} for a viewer
 * @param verified whether the provider has checked their e-mail address, or an operator made their account
 */
public record Person(String subject, Set<Role> roles, Set<String> groups, boolean verified) {
    private static final String VIEWERS = "/viewers";

    /** The person as a caller in a group's workspace or, with no group, in their own. */
    Caller in(@Nullable String group) {
        Set<Permission> permissions = EnumSet.of(Permission.READ);
        if (group == null || (groups.contains(group) && !group.endsWith(VIEWERS))) {
            permissions.addAll(List.of(Permission.CREATE, Permission.MANAGE, Permission.ADMINISTER));
        } else if (!groups.contains(group + VIEWERS)) {
            throw ProblemType.FORBIDDEN
                    .at(AccessFilter.WORKSPACE_HEADER, "Your token doesn't name the group '" + group + "'.")
                    .exception();
        }
        addIf(permissions, Permission.OPERATE, roles.contains(Role.OPERATOR));
        addIf(permissions, Permission.MODERATE, roles.contains(Role.MODERATOR));

        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        addIf(traits, Trait.VERIFIED_EMAIL, verified);
        addIf(traits, Trait.INTERNAL_CREATOR, roles.contains(Role.CREATOR));
        addIf(traits, Trait.UNLIMITED, roles.contains(Role.UNLIMITED));

        return new Caller(subject, group == null ? "user:" + subject : "group:" + group, permissions, traits, null);
    }

    private static <T> void addIf(Set<T> set, T element, boolean condition) {
        if (condition) {
            set.add(element);
        }
    }
}
