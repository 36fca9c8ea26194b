package io.waymark.worker;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.waymark.postgres.PostgresUrl;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** Keeps migrations off a transaction pooler, where they could neither hold a session's lock nor lift the role's timeouts. */
@Singleton
final class DirectMigrations implements FlywayConfigurationCustomizer {
    private final Config config;

    DirectMigrations(Config config) {
        this.config = config;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        Optional<String> direct = config.getOptionalValue("database.direct-url", String.class);
        PostgresUrl url = PostgresUrl.ofPrimary(direct.orElseGet(() ->
                config.getValue("quarkus.datasource.jdbc.url", String.class).substring("jdbc:".length())));
        if (url.transactionPooling()) {
            throw new IllegalArgumentException("Migrations can't run with pool_mode=transaction. Set this service's"
                    + " WAYMARK_*_DB_DIRECT_URL to the server itself, or to a pool in session mode.");
        }
        if (direct.isPresent()) {
            PGSimpleDataSource source = new WithoutTimeouts();
            config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(source::setUser);
            config.getOptionalValue("quarkus.datasource.password", String.class).ifPresent(source::setPassword);
            source.setLoginTimeout(5);
            source.setLogServerErrorDetail(false);
            source.setUrl(url.jdbc());
            flyway.dataSource(source);
        }
    }

    private static final class WithoutTimeouts extends PGSimpleDataSource {
        private static final long serialVersionUID = 1L;

        @Override
        public Connection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
            Connection connection = super.getConnection(user, password);
            try (Statement sql = connection.createStatement()) {
                sql.execute("SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0");
                return connection;
            } catch (SQLException e) {
                connection.close();
                throw e;
            }
        }
    }
}
