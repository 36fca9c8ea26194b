-- A create replica of release 1.0 keeps prepared statements with SELECT *. Once a table has more columns, each fails one
-- call on each of its connections. So its connections are closed, each at a moment when it is idle, and it opens new ones.
DO $$
DECLARE
    busy bigint;
BEGIN
    -- A restored database may be from before that column.
    IF NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = 'installation'::regclass AND attname = 'upgrade_finished') THEN
        RETURN;
    END IF;
    IF (SELECT upgrade_finished FROM installation) THEN
        RETURN;
    END IF;
    FOR attempt IN 1..100 LOOP
        PERFORM pg_stat_clear_snapshot();
        SELECT count(*) FILTER (WHERE CASE WHEN state = 'idle' THEN NOT pg_terminate_backend(pid) ELSE true END) INTO busy
        FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND application_name = 'vertx-pg-client'
            AND backend_start < (SELECT max(installed_on) FROM flyway_schema_history);
        EXIT WHEN busy = 0;
        PERFORM pg_sleep(0.05);
    END LOOP;
END
$$;
