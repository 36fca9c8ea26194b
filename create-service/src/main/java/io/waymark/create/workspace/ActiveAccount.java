package io.waymark.create.workspace;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;

/** A token outlives its account's deactivation for a moment, and a key or an invitation that was made then would last. */
public final class ActiveAccount {
    private ActiveAccount() {}

    /** For a transaction on entities. It locks the account, so a deactivation either comes first or sees what was made. */
    public static Uni<Void> require(Caller caller) {
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(
                                "SELECT active FROM account WHERE id = ?1 FOR NO KEY UPDATE", Boolean.class)
                        .setParameter(1, caller.subject())
                        .getSingleResultOrNull())
                .invoke(active -> {
                    if (!Boolean.TRUE.equals(active)) {
                        throw ProblemType.FORBIDDEN
                                .with("Your account is deactivated.")
                                .exception();
                    }
                })
                .replaceWithVoid();
    }
}
