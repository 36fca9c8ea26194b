-- Flyway runs this after every migration run, also one that had nothing to do. A restore stops at its backup's version, so
-- this must work on every version from 3 on.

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

-- Every GRANT of the migrations, which skip one that names an absent role. A role that is made later gets its rights here.
DO $$
DECLARE
    wanted record;
BEGIN
    FOR wanted IN
        SELECT role, privilege, relation
        FROM (VALUES
            ('waymark_redirect', 'SELECT', '{link, blocklist_snapshot, heartbeat, short_domain, redirect_token, conversion_key}'::text[]),
            ('waymark_abuse', 'SELECT', '{link, workspace, installation, blocklist_snapshot, short_domain, takedown_evidence}'),
            ('waymark_abuse', 'UPDATE', '{blocklist_snapshot}'),
            ('waymark_export', 'SELECT', '{link, workspace, installation, blocklist_snapshot, sunset_date, short_domain, link_click_count}')
        ) AS rights (role, privilege, tables), unnest(tables) AS name, to_regclass(name) AS relation
        WHERE NOT has_table_privilege(to_regrole(role), relation, privilege)
            OR NOT has_schema_privilege(to_regrole(role), current_schema(), 'USAGE') AND relation IS NOT NULL
    LOOP
        -- Two replicas that grant at once would fail on the catalog's row.
        PERFORM FROM installation FOR UPDATE;
        IF NOT has_schema_privilege(wanted.role, current_schema(), 'USAGE') THEN
            EXECUTE format('GRANT USAGE ON SCHEMA %I TO %I', current_schema(), wanted.role);
        END IF;
        EXECUTE format('GRANT %s ON %s TO %I', wanted.privilege, wanted.relation, wanted.role);
    END LOOP;
END
$$;

DO $$
BEGIN
    IF '${upgrade_finished}'::boolean
        AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = 'installation'::regclass AND attname = 'upgrade_finished') THEN
        UPDATE installation SET upgrade_finished = true WHERE NOT upgrade_finished;
    END IF;
END
$$;
