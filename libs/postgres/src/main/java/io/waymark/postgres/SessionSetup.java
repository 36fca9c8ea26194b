package io.waymark.postgres;

/** The SQL that a new connection runs first. Poolers refuse settings that are sent as start-up parameters. */
public final class SessionSetup {
    /** Has the server end a statement whose client is gone. A server on Windows refuses the setting. */
    private static final String CHECK_CLIENT = """
            DO $$ BEGIN SET client_connection_check_interval = '250ms';
            EXCEPTION WHEN invalid_parameter_value THEN NULL; END $$""";

    private static final String REQUIRE_ROLE_SETTINGS = """
            DO $$ BEGIN IF current_setting('statement_timeout') = '0' THEN
                RAISE 'The role % has no statement_timeout, which pool_mode=transaction needs. Run deploy/postgres/transaction-pooling.sql, then have the pooler reconnect.', current_user;
            END IF; END $$""";

    private SessionSetup() {}

    /**
     * Under transaction pooling a SET would reach only one of the pooler's connections, so the role must have the settings.
     *
     * @param settings SET statements, which deploy/postgres/transaction-pooling.sql repeats for each role
     */
    public static String sql(PostgresUrl url, String settings) {
        return url.transactionPooling() ? REQUIRE_ROLE_SETTINGS : settings + "; " + CHECK_CLIENT;
    }
}
