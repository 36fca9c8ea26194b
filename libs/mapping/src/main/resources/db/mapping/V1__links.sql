-- Rows are never removed, so a code is never issued twice.
-- The first code of any kind takes slot ''. A case-sensitive code that folds like an earlier case-sensitive one takes
-- its own spelling as the slot. One probe on (domain, folded) finds every candidate.
CREATE TABLE link (
    created_at      timestamptz NOT NULL,
    updated_at      timestamptz NOT NULL,
    expires_at      timestamptz,
    -- The sunset's end date for an idle link: a notice page until then, gone after.
    retires_at      timestamptz,
    -- When the destination was set, while no blocklist has been asked about it.
    unscanned_since timestamptz,
    -- Rises with every change.
    version         bigint NOT NULL DEFAULT 1,
    imported_clicks bigint NOT NULL DEFAULT 0,
    case_sensitive  boolean NOT NULL,
    forward_query   boolean NOT NULL DEFAULT false,
    per_recipient   boolean NOT NULL DEFAULT false,
    -- A moderator restored it: the blocklist doesn't apply until the destination changes.
    cleared         boolean NOT NULL DEFAULT false,
    -- Whether its workspace had a good record when the destination was set.
    good_record     boolean NOT NULL DEFAULT false,
    domain          text COLLATE "C" NOT NULL,
    folded          text COLLATE "C" NOT NULL,
    slot            text COLLATE "C" NOT NULL,
    code            text COLLATE "C" NOT NULL,
    -- 'user:<subject>', 'group:<name>' or 'anonymous'.
    workspace       text COLLATE "C" NOT NULL,
    -- An active link past expires_at is expired; the row says so once it is wiped.
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'disabled', 'expired', 'deleted')),
    -- Null once wiped.
    url             text,
    title           text,
    tags            text[],
    campaign        text COLLATE "C",
    external_id     text COLLATE "C",
    disabled_by     text CHECK (disabled_by IN ('owner', 'moderator')),
    disabled_reason text,
    PRIMARY KEY (domain, folded, slot)
);
CREATE INDEX link_by_workspace ON link (workspace, created_at, code, domain);
-- The rest are partial, so that a link pays only for the features it uses.
CREATE INDEX link_by_campaign ON link (workspace, campaign, created_at, code, domain) WHERE campaign IS NOT NULL;
CREATE INDEX link_by_external_id ON link (external_id) WHERE external_id IS NOT NULL;
CREATE INDEX link_by_status ON link (workspace, status, created_at) WHERE status <> 'active';
CREATE INDEX link_by_tag ON link USING gin (tags) WHERE tags IS NOT NULL;
CREATE INDEX link_to_wipe ON link (per_recipient, expires_at) WHERE expires_at IS NOT NULL AND url IS NOT NULL;
-- The abuse service's queue of links that are still owed a check. It is nearly always empty.
CREATE INDEX link_unscanned ON link (unscanned_since) WHERE unscanned_since IS NOT NULL;

-- The destinations that edits replaced. A link that was never edited has no row here.
CREATE TABLE link_history (
    -- The link's last version with this destination.
    version     bigint NOT NULL,
    replaced_at timestamptz NOT NULL,
    domain      text COLLATE "C" NOT NULL,
    folded      text COLLATE "C" NOT NULL,
    code        text COLLATE "C" NOT NULL,
    url         text NOT NULL,
    replaced_by text NOT NULL,
    PRIMARY KEY (domain, folded, code, version)
);

-- A workspace needs no row until one of these is set.
CREATE TABLE workspace (
    id               text COLLATE "C" PRIMARY KEY,
    daily_link_limit bigint,
    first_link_at    timestamptz,
    takedowns        integer NOT NULL DEFAULT 0,
    suspended_at     timestamptz
);

CREATE TABLE installation (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- No generated code is longer, and no new one is shorter. Null until there is one.
    code_length  integer,
    -- May miss the last second before a crash: it only decides when codes become guessable.
    links_made   bigint NOT NULL DEFAULT 0,
    -- Whether workspace_link, which deploy/citus makes, is kept and serves lists.
    read_model   boolean NOT NULL DEFAULT false,
    sunset_stage text NOT NULL DEFAULT 'active'
        CHECK (sunset_stage IN ('active', 'no-new-links', 'read-only', 'archived', 'closed'))
);
INSERT INTO installation DEFAULT VALUES;

-- When each stage of the sunset began, or is announced to.
CREATE TABLE sunset_date (
    stage     text PRIMARY KEY CHECK (stage IN ('no-new-links', 'read-only', 'archived', 'closed')),
    begins_at timestamptz NOT NULL
);

-- Written by the abuse service. An installation with no feeds has this empty snapshot, not a missing one.
CREATE TABLE blocklist_snapshot (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version      bigint NOT NULL,
    published_at timestamptz NOT NULL,
    content      bytea NOT NULL
);
ALTER TABLE blocklist_snapshot ALTER content SET STORAGE EXTERNAL;
INSERT INTO blocklist_snapshot (version, published_at, content) VALUES (0, now(), '');

-- The create service renews it twice a second. On a replica it says as of when that replica's rows are true.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at  timestamptz NOT NULL
);
INSERT INTO heartbeat (beat_at) VALUES (now());

GRANT SELECT ON link, blocklist_snapshot, heartbeat TO waymark_redirect;
GRANT SELECT ON link, workspace, installation, blocklist_snapshot TO waymark_abuse, waymark_export;
GRANT SELECT ON sunset_date TO waymark_export;
GRANT UPDATE ON blocklist_snapshot TO waymark_abuse;
