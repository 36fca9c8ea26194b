package io.waymark.contract.access;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an identity provider says of a person or a program.
 *
 * @param emailVerified whether the provider says so, or the operator trusts all its addresses
 * @param hostedDomain Google's {@code hd}: the organisation that the account belongs to
 */
public record Identity(
        String subject,
        @Nullable String name,
        @Nullable String email,
        boolean emailVerified,
        @Nullable String hostedDomain,
        Set<Role> roles,
        Set<String> groups) {

    /** An access token often leaves out what the person's last sign-in told. */
    public Identity orWithEmail(@Nullable String known, boolean verified) {
        return !emailVerified && verified && known != null && (email == null || email.equals(known))
                ? new Identity(subject, name, known, true, hostedDomain, roles, groups)
                : this;
    }
}
