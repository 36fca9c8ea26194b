-- link.blocks: every reason for which a link is disabled, as a JSON array of {kind, host, reason}. It is null for an
-- active link, and where disabled_by and disabled_reason say it all.
--
-- Adding the column rewrites nothing. But redirects would queue behind a statement that waits for a long export, so it
-- waits only briefly, and tries again.
DO $$
BEGIN
    SET LOCAL lock_timeout = '100ms';
    FOR attempt IN 1..900 LOOP
        BEGIN
            ALTER TABLE link ADD COLUMN blocks text;
            RETURN;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(1);
        END;
    END LOOP;
    RAISE EXCEPTION 'A long transaction has held the link table for 15 minutes. End it, and start the service again.';
END
$$;
