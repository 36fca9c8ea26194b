package io.waymark.worker;

import com.google.common.collect.ObjectArrays;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.ErrorDetails;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.exception.FlywayBlockStatementExecutionException;

/**
 * Skips a migration's GRANT that names a role which the server lacks, as a managed one with a single role does. The
 * migration keeps its text, and so its checksum. The mapping database's afterMigrate.sql grants to the roles that do exist.
 */
@Singleton
final class AbsentRoles implements FlywayConfigurationCustomizer {
    private static final String ABSENT = "an absent role";
    private static final Pattern GRANT =
            Pattern.compile("(?:\\s*--.*\\n)*\\s*GRANT\\s[^;]*\\sTO\\s+(?<roles>[\\w\\s,]+);?");

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.callbacks(ObjectArrays.concat(flyway.getCallbacks(), new SkipGrant()));
    }

    private static final class SkipGrant implements Callback {
        @Override
        public boolean supports(Event event, Context context) {
            return event == Event.BEFORE_EACH_MIGRATE_STATEMENT;
        }

        @Override
        public boolean canHandleInTransaction(Event event, Context context) {
            return true;
        }

        @Override
        public void handle(Event event, Context context) {
            Matcher grant = GRANT.matcher(context.getStatement().getSql());
            if (grant.matches() && !allExist(context.getConnection(), grant.group("roles"))) {
                throw new FlywayBlockStatementExecutionException(new ErrorDetails(CoreErrorCode.ERROR, ABSENT), ABSENT);
            }
        }

        @Override
        public String getCallbackName() {
            return "absent roles";
        }

        private static boolean allExist(Connection connection, String roles) {
            try (PreparedStatement query = connection.prepareStatement(
                    "SELECT FROM string_to_table(?, ',') AS role WHERE to_regrole(role) IS NULL")) {
                query.setString(1, roles);
                try (ResultSet absent = query.executeQuery()) {
                    return !absent.next();
                }
            } catch (SQLException e) {
                throw new FlywayException(e);
            }
        }
    }
}
