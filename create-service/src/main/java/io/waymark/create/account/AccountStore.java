package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.ProblemType;
import io.waymark.create.storage.AdvisoryLock;
import io.waymark.create.storage.Database;
import io.waymark.platform.OidcSwitch;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The one way to the accounts' tables. */
@Singleton
final class AccountStore {
    private final Database database;
    private final boolean providerInUse;

    AccountStore(Database database, @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse) {
        this.database = database;
        this.providerInUse = providerInUse;
    }

    boolean areBuiltIn() {
        return !providerInUse;
    }

    void requireBuiltIn() {
        if (providerInUse) {
            throw ProblemType.CONFLICT
                    .with(
                            "Built-in accounts are off, because WAYMARK_OIDC_ISSUER is set. People sign in with that identity provider, and are managed there.")
                    .exception();
        }
    }

    <T> Uni<T> read(Supplier<Uni<T>> work) {
        return database.readEntities(work);
    }

    /** One transaction, and no other on accounts at the same time, so none acts on what another is about to undo. */
    <T> Uni<T> write(Supplier<Uni<T>> work) {
        return database.writeEntities(() -> AdvisoryLock.ACCOUNTS.take().chain(work::get));
    }
}
