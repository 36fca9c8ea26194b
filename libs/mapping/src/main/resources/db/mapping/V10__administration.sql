-- An account is now any person: a built-in one has a username, and a provider's has identities.
ALTER TABLE account
    ALTER username DROP NOT NULL,
    ADD COLUMN name         text,
    ADD COLUMN email        text,
    ADD COLUMN last_seen_at timestamptz;
-- A provider's group may hold a comma, so there is now one on each line.
UPDATE account SET name = username, group_names = replace(group_names, ',', chr(10));

-- The people of release 1.0, so that one who never signs in again can be deactivated.
INSERT INTO account (id, roles, group_names, verified, active, trial, revision, created_at)
SELECT id, '', '', false, true, false, 0, coalesce(min(seen), now()) FROM (
    SELECT substr(id, 6), first_link_at FROM workspace WHERE id LIKE 'user:%'
    UNION ALL SELECT created_by, created_at FROM api_key) AS known (id, seen)
GROUP BY id ON CONFLICT DO NOTHING;

CREATE TABLE account_identity (
    issuer     text COLLATE "C" NOT NULL,
    subject    text COLLATE "C" NOT NULL,
    account_id text COLLATE "C" NOT NULL REFERENCES account ON DELETE CASCADE,
    PRIMARY KEY (issuer, subject)
);
CREATE INDEX account_identity_by_account ON account_identity (account_id);

ALTER TABLE account_secret
    -- For a provider's session: its tokens and what it said of the person, encrypted.
    ADD COLUMN provider_login text,
    ADD COLUMN confirmed_at   timestamptz,
    ADD COLUMN next_check_at  timestamptz;

-- A workspace that a person made. Its id is team:<uuid>.
CREATE TABLE team (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL,
    -- Whose cap and quota it counts against.
    made_by    text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL
);
CREATE INDEX team_by_maker ON team (made_by);

CREATE TABLE team_member (
    team_id    text COLLATE "C" NOT NULL REFERENCES team ON DELETE CASCADE,
    account_id text COLLATE "C" NOT NULL REFERENCES account ON DELETE CASCADE,
    role       text NOT NULL,
    PRIMARY KEY (team_id, account_id)
);
CREATE INDEX team_member_by_account ON team_member (account_id);

CREATE TABLE invitation (
    id         uuid PRIMARY KEY,
    hash       text COLLATE "C" NOT NULL UNIQUE,
    team_id    text COLLATE "C" NOT NULL REFERENCES team ON DELETE CASCADE,
    role       text NOT NULL,
    invited_by text COLLATE "C" NOT NULL REFERENCES account ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
CREATE INDEX invitation_by_team ON invitation (team_id);

-- Who did what. It never holds a destination, a title or an external id.
CREATE TABLE audit_event (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at         timestamptz NOT NULL DEFAULT now(),
    -- Its place in the stream. Ids don't commit in order, so this is given later, to committed rows.
    position   bigint,
    workspace  text COLLATE "C" NOT NULL,
    actor      text COLLATE "C" NOT NULL,
    actor_name text COLLATE "C" NOT NULL,
    action     text NOT NULL,
    subject    text COLLATE "C" NOT NULL,
    detail     text NOT NULL
);
CREATE SEQUENCE audit_position;
CREATE INDEX audit_event_by_workspace ON audit_event (workspace, id);
CREATE INDEX audit_event_by_actor ON audit_event (actor, id);
CREATE INDEX audit_event_by_subject ON audit_event USING hash (subject);
CREATE INDEX audit_event_by_position ON audit_event (position, id);

-- What people call an account, a key or a team. A revoked key is known by what it last did. Anything else has no name.
CREATE FUNCTION name_of(who text) RETURNS text STABLE
RETURN CASE
    WHEN who ~ '^key:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN coalesce(
        (SELECT 'API key ' || name FROM api_key WHERE id = substr(who, 5)::uuid),
        (SELECT actor_name COLLATE "default" FROM audit_event WHERE actor = who ORDER BY id DESC LIMIT 1))
    ELSE coalesce(
        (SELECT name FROM account WHERE id IN (who, substring(who FROM '^user:(.*)')) LIMIT 1),
        (SELECT name FROM team WHERE id = who)) END;

-- Where a link led when it was taken down. It outlasts the owner's deletion, for a stated time.
CREATE TABLE takedown_evidence (
    domain     text COLLATE "C" NOT NULL,
    code       text COLLATE "C" NOT NULL,
    taken_at   timestamptz NOT NULL DEFAULT now(),
    workspace  text COLLATE "C" NOT NULL,
    created_by text,
    url        text NOT NULL,
    reason     text,
    PRIMARY KEY (domain, code)
);
CREATE INDEX takedown_evidence_by_age ON takedown_evidence (taken_at);

CREATE TABLE transfer (
    id          uuid PRIMARY KEY,
    source      text COLLATE "C" NOT NULL,
    target      text COLLATE "C" NOT NULL,
    -- A domain/code on each line, or null for all of the source's links.
    links       text,
    asked_by    text COLLATE "C" NOT NULL,
    by_operator boolean NOT NULL,
    state       text NOT NULL CHECK (state IN ('running', 'done', 'failed')),
    steps       bigint NOT NULL,
    -- The list cursor of the next step: empty at the start, and null after the last.
    next_page   text,
    moved       bigint NOT NULL,
    refused     bigint NOT NULL,
    -- JSON: the first of the refused links, and the moved ones that analytics has yet to be told of.
    refusals    text NOT NULL,
    unreported  text,
    detail      text,
    created_at  timestamptz NOT NULL,
    finished_at timestamptz
);
CREATE INDEX transfer_by_asker ON transfer (asked_by, created_at);
CREATE INDEX transfer_running ON transfer (created_at) WHERE state = 'running';

-- A text or an external id that was searched for is stored nowhere.
CREATE TABLE erasure (
    id           uuid PRIMARY KEY,
    kind         text NOT NULL,
    asked_by     text COLLATE "C" NOT NULL,
    account      text COLLATE "C",
    links        bigint NOT NULL,
    oldest_link  timestamptz,
    evidence     bigint NOT NULL,
    wiped        bigint NOT NULL DEFAULT 0,
    raw_clicks   bigint NOT NULL DEFAULT 0,
    next_step_at timestamptz NOT NULL DEFAULT now(),
    created_at   timestamptz NOT NULL DEFAULT now(),
    finished_at  timestamptz
);

-- The links that an erasure has yet to wipe, and then to tell analytics of.
CREATE TABLE erasure_link (
    erasure_id uuid NOT NULL,
    wiped      boolean NOT NULL DEFAULT false,
    domain     text COLLATE "C" NOT NULL,
    code       text COLLATE "C" NOT NULL,
    PRIMARY KEY (erasure_id, wiped, domain, code)
);
