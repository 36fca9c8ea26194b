-- Flyway runs this after every migration run, also one that had nothing to do.

-- The copy of the link table that deploy/citus makes gets every column that a migration has added to the table.
DO $$
DECLARE
    definition text;
BEGIN
    FOR definition IN
        SELECT concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod), 'DEFAULT ' || pg_get_expr(adbin, adrelid))
        FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE attrelid = 'link'::regclass AND attnum > 0 AND NOT attisdropped AND to_regclass('workspace_link') IS NOT NULL
            AND attname NOT IN (SELECT attname FROM pg_attribute WHERE attrelid = to_regclass('workspace_link'))
        ORDER BY attnum
    LOOP
        CALL add_column(to_regclass('workspace_link'), definition);
    END LOOP;
END
$$;

UPDATE installation SET upgrade_finished = true WHERE '${upgrade_finished}'::boolean AND NOT upgrade_finished;
