package io.waymark.worker;

import io.quarkus.arc.DefaultBean;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;

/** Sets Jdbi up. Calls to one {@code Jdbi} that nest on a thread share a connection, and so a transaction. */
@Singleton
public final class Databases {
    /** The service's own database. */
    @Produces
    @Singleton
    @DefaultBean
    Jdbi own(DataSource source) {
        return jdbi(source);
    }

    /** By default an exception quotes the statement's arguments, which would put users' text in the log. */
    public static Jdbi jdbi(DataSource source) {
        return Jdbi.create(source)
                .addCustomizer(new CancelOnHangUp())
                .configure(
                        StatementExceptions.class,
                        messages -> messages.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }
}
