-- Distributes the mapping database over a Citus cluster. Run it once, with psql, on the coordinator, as waymark_create.
-- It is one transaction: if any part fails, nothing has changed. docs/citus.md says what to do first.
\set ON_ERROR_STOP on
BEGIN;

\ir read-model.sql

-- Case twins share a folded code, so one shard settles every race and answers every lookup.
SELECT create_distributed_table('link', 'folded');
SELECT create_distributed_table('link_history', 'folded', colocate_with => 'link');
SELECT create_distributed_table('workspace_link', 'workspace', colocate_with => 'none');
SELECT create_distributed_table('hashed_link', 'fingerprint', colocate_with => 'none');

-- Only lists used these. Citus drops one at a time.
DROP INDEX link_by_campaign;
DROP INDEX link_by_external_id;
DROP INDEX link_by_status;
DROP INDEX IF EXISTS link_by_tag;
DROP INDEX IF EXISTS link_by_tag_key;
DROP INDEX IF EXISTS link_by_trigram;
DROP INDEX IF EXISTS link_by_end;

COMMIT;

-- Citus leaves the old rows on the coordinator, where no deletion would ever wipe them.
SELECT truncate_local_data_after_distributing_table(name)
FROM unnest(ARRAY['link', 'link_history', 'workspace_link', 'hashed_link']::regclass[]) AS name;
