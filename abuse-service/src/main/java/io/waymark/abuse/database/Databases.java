package io.waymark.abuse.database;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import jakarta.inject.Singleton;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** This service's own database, and the mapping database, of which it writes only the snapshot. */
@Singleton
public final class Databases {
    private final Jdbi own;
    private final Jdbi mapping;

    Databases(AgroalDataSource own, @DataSource("mapping") AgroalDataSource mapping) {
        this.own = quiet(own);
        this.mapping = quiet(mapping);
    }

    /** Calls that nest on one thread share a connection, and so a transaction. */
    public Jdbi own() {
        return own;
    }

    public Jdbi mapping() {
        return mapping;
    }

    /** By default an exception quotes the statement's arguments, which would put users' text in the log. */
    private static Jdbi quiet(AgroalDataSource source) {
        return Jdbi.create(source)
                .configure(
                        StatementExceptions.class,
                        messages -> messages.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }
}
