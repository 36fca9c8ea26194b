package io.waymark.api.access;

import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who is calling, and in which workspace.
 *
 * @param subject an account's id, {@code key:<id>}, {@code internal} or {@code anonymous}
 * @param workspace its {@linkplain io.waymark.core.url.WorkspaceIds id}
 * @param traits what the identity provider vouches for; a key inherits those of its maker
 * @param linkSecret the secret of one anonymously made link, not yet checked
 */
public record Caller(
        String subject,
        String workspace,
        Set<Permission> permissions,
        Set<Trait> traits,
        @Nullable String linkSecret) {
    public static final String ANONYMOUS_WORKSPACE = "anonymous";
    public static final String KEY_PREFIX = "wmk_";
    public static final String LINK_SECRET_PREFIX = "wms_";

    static final String KEY_SUBJECT = "key:";

    static Caller anonymous(@Nullable String linkSecret) {
        return new Caller("anonymous", ANONYMOUS_WORKSPACE, Set.of(), Set.of(), linkSecret);
    }

    public boolean isAnonymous() {
        return workspace.equals(ANONYMOUS_WORKSPACE);
    }

    public boolean isKey() {
        return subject.startsWith(KEY_SUBJECT);
    }

    public boolean may(Permission permission) {
        return permission == Permission.ANYONE || permissions.contains(permission);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Ends the request with 401 or 403 unless the caller has the permission. */
    public void require(Permission permission) {
        if (may(permission)) {
            return;
        }
        throw isAnonymous()
                ? ProblemException.unauthenticated(
                        "This call needs an Authorization header: Bearer, then an OIDC token or an API key.")
                : ProblemType.FORBIDDEN
                        .with("This call needs " + permission.holder() + ".")
                        .exception();
    }
}
