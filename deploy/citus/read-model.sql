-- The first half of distribute.sql. It is plain PostgreSQL, and runs within that file's transaction.

-- Waits for the writes in flight and holds back new ones, so that none is missing from the copy.
SELECT pg_advisory_xact_lock(9296275);

-- A copy of link, keyed by workspace. The create service writes both in one transaction.
CREATE TABLE workspace_link (LIKE link);
INSERT INTO workspace_link SELECT * FROM link;
ALTER TABLE workspace_link ADD PRIMARY KEY (workspace, created_at, code, domain);
CREATE INDEX ON workspace_link (workspace, campaign, created_at, code, domain) WHERE campaign IS NOT NULL;
CREATE INDEX ON workspace_link (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX ON workspace_link (workspace, status, created_at) WHERE status <> 'active';
-- The create service adds the indexes for search, tags and expiry afterwards, without holding up writes.
ANALYZE workspace_link;

UPDATE installation SET read_model = true;
