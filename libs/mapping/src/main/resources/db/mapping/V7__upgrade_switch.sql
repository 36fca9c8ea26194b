-- Whether no replica of release 1.0 is left. Until then no link gets a behaviour, which those would ignore.
ALTER TABLE installation ADD COLUMN upgrade_finished boolean NOT NULL DEFAULT false;

-- Redirects would queue behind an ALTER TABLE that waits for a long export. This waits only briefly, and tries again.
CREATE PROCEDURE add_column(to_table regclass, definition text) LANGUAGE plpgsql SET lock_timeout = '100ms' AS $$
BEGIN
    FOR attempt IN 1..900 LOOP
        BEGIN
            EXECUTE format('ALTER TABLE %s ADD COLUMN %s', to_table, definition);
            RETURN;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(1);
        END;
    END LOOP;
    RAISE EXCEPTION 'A long transaction has held the table % for 15 minutes. End it, and start the service again.', to_table;
END
$$;
