package io.waymark.create.storage;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;

/** The mapping database's locks with one key, each held until its transaction ends. Older replicas use these numbers too. */
public enum AdvisoryLock {
    /** The scripts in deploy/citus take it too. */
    LINK_WRITES(9_296_275),
    ACCOUNTS(9_296_276),
    AUDIT_POSITIONS(9_296_277),
    WEBHOOK_POSITIONS(9_296_280);

    private final long key;

    AdvisoryLock(long key) {
        this.key = key;
    }

    /** For a transaction on entities. */
    public Uni<Void> take() {
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(
                                "SELECT 1 FROM pg_advisory_xact_lock(" + key + ")", Integer.class)
                        .getSingleResult())
                .replaceWithVoid();
    }

    public Uni<Void> take(SqlClient tx) {
        return tx.query("SELECT pg_advisory_xact_lock(" + key + ")").execute().replaceWithVoid();
    }

    public Uni<Void> share(SqlClient tx) {
        return tx.query("SELECT pg_advisory_xact_lock_shared(" + key + ")")
                .execute()
                .replaceWithVoid();
    }
}
