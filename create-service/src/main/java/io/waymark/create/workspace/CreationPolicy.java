package io.waymark.create.workspace;

import static java.util.Objects.requireNonNull;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Who may make links, by the policy. */
@Singleton
public final class CreationPolicy {
    private final Policy.Creators policy;

    CreationPolicy(Plan plan) {
        this.policy = plan.policy().creators();
    }

    public boolean allows(Caller caller) {
        return caller.isAnonymous()
                ? policy == Policy.Creators.ANONYMOUS
                : caller.may(Permission.CREATE) && isVouchedFor(caller);
    }

    /** Ends the request with 401 or 403 unless the caller may. */
    public void require(Caller caller) {
        if (allows(caller)) {
            return;
        }
        caller.require(Permission.CREATE);
        throw ProblemType.FORBIDDEN.with(requireNonNull(whatIsMissing(caller))).exception();
    }

    /** What the policy asks of a caller who has the permission. Null if they have it. */
    @Nullable
    String whatIsMissing(Caller caller) {
        if (allows(caller)) {
            return null;
        }
        return policy == Policy.Creators.INTERNAL
                ? "Making links here needs the creator role. Ask the operator for it."
                : "Making links here needs a verified e-mail address. The token's email_verified claim is missing or false. Verify yours, then log in again.";
    }

    private boolean isVouchedFor(Caller caller) {
        return switch (policy) {
            case ANONYMOUS -> true;
            case REGISTERED -> caller.is(Trait.VERIFIED_EMAIL);
            case INTERNAL -> caller.is(Trait.INTERNAL_CREATOR);
        };
    }
}
