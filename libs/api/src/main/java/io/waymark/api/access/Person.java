package io.waymark.api.access;

import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Role;
import io.waymark.contract.access.Trait;
import io.waymark.core.url.WorkspaceIds;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a token says of its bearer, whoever signed it.
 *
 * @param subject their account's id
 * @param verified whether the provider or an operator vouches for them
 */
public record Person(String subject, Set<Role> roles, boolean verified) {
    Caller inOwnWorkspace() {
        return in(WorkspaceIds.personal(subject), MemberRole.OWNER);
    }

    Caller in(String workspace, MemberRole role) {
        Set<Permission> permissions = EnumSet.of(Permission.READ);
        if (role != MemberRole.VIEWER) {
            permissions.addAll(List.of(Permission.CREATE, Permission.MANAGE, Permission.ADMINISTER));
        }
        addIf(permissions, Permission.OWN, role == MemberRole.OWNER);
        addIf(permissions, Permission.OPERATE, roles.contains(Role.OPERATOR));
        addIf(permissions, Permission.AUDIT, roles.contains(Role.OPERATOR));
        addIf(permissions, Permission.MODERATE, roles.contains(Role.MODERATOR));
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        addIf(traits, Trait.VERIFIED_EMAIL, verified);
        addIf(traits, Trait.INTERNAL_CREATOR, roles.contains(Role.CREATOR));
        addIf(traits, Trait.UNLIMITED, roles.contains(Role.UNLIMITED));
        return new Caller(subject, workspace, permissions, traits, null);
    }

    private static <T> void addIf(Set<T> set, T element, boolean condition) {
        if (condition) {
            set.add(element);
        }
    }
}
