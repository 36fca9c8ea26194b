package io.waymark.system.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.Sql;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;

/** A query ends in the database when its caller gives up. */
@Tag("slow")
@Tag("both")
class AbandonedQueriesIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final Sql MAPPING = WAYMARK.sql(Database.MAPPING);

    @ParameterizedTest
    @EnumSource
    void aQueryEndsWhenItsClientHangsUp(StalledRead read) throws SQLException {
        read.assertEndsAfter(WAYMARK, RawRequest::close);
    }

    @Test
    @Tag("slow")
    void aQueryEndsAtItsDeadline() throws SQLException {
        StalledRead.CREATE.assertEndsAfter(
                WAYMARK, request -> assertThat(request.answer().status()).isEqualTo(503));
    }

    @Test
    @Tag("split")
    void aChangeWhoseClientHangsUpDuringTheCommitIsAnnounced() {
        User owner = User.fresh();
        String code = WAYMARK.shorten(owner, "https://example.org/committing");
        String cached = WAYMARK.prefix() + ":l:localhost/" + code.toLowerCase(Locale.ROOT);
        MAPPING.update("""
                CREATE FUNCTION slow_commit() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN PERFORM pg_sleep(2); RETURN NULL; END $$;
                CREATE CONSTRAINT TRIGGER slow_commit AFTER UPDATE ON link INITIALLY DEFERRED
                FOR EACH ROW WHEN (NEW.code = '%s' AND NEW.status = 'disabled') EXECUTE FUNCTION slow_commit()""".formatted(code));
        try (Jedis redis = WAYMARK.redis()) {
            redis.set(cached, "an entry that the announcement deletes");
            RawRequest request = disable(owner, code);
            await().until(() -> backends("wait_event = 'PgSleep'") == 1);
            request.close();

            await().until(() -> !redis.exists(cached));
            assertThat(MAPPING.value("SELECT status FROM link WHERE code = ?", code))
                    .isEqualTo("disabled");
        } finally {
            MAPPING.update("DROP FUNCTION slow_commit CASCADE");
        }
    }

    @Test
    void aChangeWhoseClientHangsUpBeforeTheCommitIsRolledBack() throws SQLException {
        User owner = User.fresh();
        String code = WAYMARK.shorten(owner, "https://example.org/abandoned");
        String stalled = "wait_event_type = 'Lock' AND query LIKE 'INSERT INTO outbox%'";
        try (Connection holder = MAPPING.connect();
                Statement sql = holder.createStatement()) {
            holder.setAutoCommit(false);
            sql.execute("LOCK TABLE outbox IN EXCLUSIVE MODE");
            RawRequest request = disable(owner, code);
            await().until(() -> backends(stalled) == 1);
            request.close();
            await().atMost(StalledRead.SOON).until(() -> backends(stalled) == 0);
        }
        assertThat(MAPPING.value("SELECT status FROM link WHERE code = ?", code))
                .isEqualTo("active");
    }

    private static RawRequest disable(User owner, String code) {
        return new RawRequest(
                WAYMARK.service(Service.CREATE),
                "POST /api/v1/links/localhost/" + code + "/disable",
                "Authorization: Bearer " + owner.token(),
                "Content-Type: application/json",
                "Content-Length: 0");
    }

    private static long backends(String condition) {
        return MAPPING.number(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND " + condition);
    }
}
