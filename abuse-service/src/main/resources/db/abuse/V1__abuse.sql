-- No table here holds a link's destination.

CREATE TABLE list_state (
    only_row           boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Of the blocklist's hash, and of reporters' addresses.
    secret             uuid NOT NULL DEFAULT gen_random_uuid(),
    -- Rises with every change to a feed or an entry.
    revision           bigint NOT NULL DEFAULT 0,
    published_revision bigint NOT NULL DEFAULT -1,
    published_version  bigint NOT NULL DEFAULT -1
);
INSERT INTO list_state DEFAULT VALUES;

CREATE TABLE feed (
    name       text PRIMARY KEY,
    -- The last good version, as hashes.
    content    bytea NOT NULL DEFAULT '',
    entries    integer NOT NULL DEFAULT 0,
    updated_at timestamptz,
    checked_at timestamptz,
    fault      text
);

CREATE TABLE entry (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    list     text NOT NULL CHECK (list IN ('blocklist', 'allowlist')),
    pattern  text NOT NULL,
    note     text NOT NULL,
    added_by text NOT NULL,
    added_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (list, pattern)
);

-- When each periodic job was last taken by a replica, and whether that replica got to its end.
CREATE TABLE job (
    name       text PRIMARY KEY,
    claimed_at timestamptz NOT NULL DEFAULT now(),
    finished   boolean NOT NULL DEFAULT false
);

-- A pass over all links. The three after_ columns are the key that it has got to.
CREATE TABLE rescan (
    name         text PRIMARY KEY,
    revision     bigint NOT NULL DEFAULT 0,
    after_domain text NOT NULL DEFAULT '',
    after_folded text NOT NULL DEFAULT '',
    after_slot   text NOT NULL DEFAULT '',
    checked      bigint NOT NULL DEFAULT 0,
    changed      bigint NOT NULL DEFAULT 0,
    started_at   timestamptz NOT NULL DEFAULT now(),
    finished_at  timestamptz DEFAULT now()
);
INSERT INTO rescan (name) VALUES ('lists'), ('web-risk');

CREATE TABLE sweep (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    action       text NOT NULL CHECK (action IN ('disable', 'restore')),
    host         text,
    workspace    text,
    reason       text NOT NULL,
    actor        text NOT NULL,
    after_domain text NOT NULL DEFAULT '',
    after_folded text NOT NULL DEFAULT '',
    after_slot   text NOT NULL DEFAULT '',
    checked      bigint NOT NULL DEFAULT 0,
    changed      bigint NOT NULL DEFAULT 0,
    done         boolean NOT NULL DEFAULT false
);
CREATE INDEX sweep_running ON sweep (id) WHERE NOT done;

-- A link that waits for a moderator. A decision removes the row, and the audit log keeps the outcome.
CREATE TABLE open_case (
    domain          text NOT NULL,
    code            text NOT NULL,
    reach           bigint NOT NULL DEFAULT 0,
    sources         integer NOT NULL DEFAULT 0,
    appealed        boolean NOT NULL DEFAULT false,
    threshold_acted boolean NOT NULL DEFAULT false,
    opened_at       timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (domain, code)
);

CREATE TABLE report (
    domain text NOT NULL,
    code   text NOT NULL,
    -- A keyed hash of the reporter's address, or 'owner' for an appeal.
    source text NOT NULL,
    text   text NOT NULL,
    at     timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (domain, code, source),
    FOREIGN KEY (domain, code) REFERENCES open_case ON DELETE CASCADE
);

CREATE TABLE audit (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL DEFAULT now(),
    actor   text NOT NULL,
    action  text NOT NULL,
    subject text NOT NULL,
    detail  text NOT NULL
);
CREATE INDEX audit_by_subject ON audit (subject, id);

CREATE TABLE reputation (
    domain     text NOT NULL,
    source     text NOT NULL,
    -- What the source last said against the domain; null if nothing. A check that fails leaves it as it was.
    detail     text,
    fault      text,
    checked_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (domain, source)
);

CREATE TABLE bounce (
    domain  text NOT NULL,
    marker  text NOT NULL,
    named   boolean NOT NULL,
    count   bigint NOT NULL DEFAULT 1,
    last_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (domain, marker, named)
);
