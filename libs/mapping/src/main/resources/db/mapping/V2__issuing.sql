-- Link events that Kafka has yet to acknowledge: one row for each transaction.
CREATE TABLE outbox (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now(),
    links      integer NOT NULL,
    events     bytea[] NOT NULL
);
ALTER TABLE outbox ALTER events SET STORAGE EXTERNAL;

-- Each value stands for 1,000 numbers of the counter strategies.
CREATE SEQUENCE code_range MINVALUE 0 START 0;

-- Taken in the order made. In the order of the codes, one link would give away the next.
CREATE TABLE code_pool (
    id   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code text NOT NULL
);

-- Under the hash strategy: the last code made for a keyed hash of a workspace and URL.
CREATE TABLE hashed_link (
    fingerprint text COLLATE "C" PRIMARY KEY,
    code        text NOT NULL DEFAULT ''
);

-- What a request with an Idempotency-Key came to: codes and problems, never a destination.
CREATE TABLE idempotent_request (
    key_hash   text COLLATE "C" PRIMARY KEY,
    body_hash  text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    outcome    bytea
);
ALTER TABLE idempotent_request ALTER outcome SET STORAGE EXTERNAL;
CREATE INDEX idempotent_request_by_age ON idempotent_request (created_at);

CREATE TABLE campaign (
    workspace  text COLLATE "C" NOT NULL,
    name       text COLLATE "C" NOT NULL,
    links      bigint NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (workspace, name)
);
CREATE INDEX campaign_by_age ON campaign (workspace, created_at, name);

CREATE TABLE campaign_job (
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    workspace   text COLLATE "C" NOT NULL,
    campaign    text COLLATE "C" NOT NULL,
    action      text NOT NULL CHECK (action IN ('disable', 'enable', 'expire', 'delete')),
    asked_by    text NOT NULL,
    state       text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'done', 'failed')),
    total       bigint NOT NULL,
    processed   bigint NOT NULL DEFAULT 0,
    changed     bigint NOT NULL DEFAULT 0,
    -- The list cursor of the next step; null once the job is done.
    next_page   text,
    detail      text,
    -- Until then, the replica that took the next step has it to itself.
    lease_until timestamptz NOT NULL DEFAULT now(),
    created_at  timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz
);
CREATE INDEX campaign_job_by_campaign ON campaign_job (workspace, campaign, created_at);
CREATE INDEX campaign_job_running ON campaign_job (lease_until) WHERE state = 'running';

CREATE TABLE api_key (
    id         uuid PRIMARY KEY,
    workspace  text COLLATE "C" NOT NULL,
    name       text NOT NULL,
    key_hash   text COLLATE "C" NOT NULL UNIQUE,
    -- The key's first characters, to tell it by.
    hint       text NOT NULL,
    -- Names, with commas between.
    scopes     text NOT NULL,
    traits     text NOT NULL,
    created_by text NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz
);
CREATE INDEX api_key_by_workspace ON api_key (workspace);
