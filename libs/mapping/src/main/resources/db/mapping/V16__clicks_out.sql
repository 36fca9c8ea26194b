-- Signs the wm_click that destinations are given, and nothing else.
CREATE TABLE conversion_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    key      text NOT NULL
);
INSERT INTO conversion_key (key) VALUES (gen_random_uuid()::text || gen_random_uuid()::text);

CREATE TABLE webhook (
    id              uuid PRIMARY KEY,
    workspace       text COLLATE "C" NOT NULL,
    url             text NOT NULL,
    -- With commas between.
    events          text NOT NULL,
    enabled         boolean NOT NULL,
    secret          text NOT NULL,
    previous_secret text,
    rotated_at      timestamptz,
    failing_since   timestamptz,
    next_attempt_at timestamptz NOT NULL,
    created_at      timestamptz NOT NULL
);
CREATE INDEX webhook_by_workspace ON webhook (workspace);

-- How far a webhook has come in one of its feeds: link events, clicks or first clicks.
CREATE TABLE webhook_cursor (
    id            uuid PRIMARY KEY,
    webhook_id    uuid NOT NULL REFERENCES webhook ON DELETE CASCADE,
    feed          text NOT NULL,
    next          text NOT NULL,
    -- The end of a message that may have been sent, so that a retry is the same message.
    pending_until text,
    -- Nothing that happened before this is sent.
    since         timestamptz NOT NULL,
    -- The newest dropped position that the receiver has been told of.
    gap_told      bigint NOT NULL,
    UNIQUE (webhook_id, feed)
);

CREATE TABLE webhook_delivery (
    id         uuid PRIMARY KEY,
    webhook_id uuid NOT NULL REFERENCES webhook ON DELETE CASCADE,
    at         timestamptz NOT NULL,
    message_id text NOT NULL,
    type       text NOT NULL,
    status     integer,
    failure    text,
    millis     bigint NOT NULL
);
CREATE INDEX webhook_delivery_by_time ON webhook_delivery (webhook_id, at);

-- What happened to the links of workspaces that have a webhook for it. It names them, and holds no destination.
CREATE TABLE webhook_event (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at        timestamptz NOT NULL DEFAULT now(),
    -- About when it was committed, in microseconds. Ids don't commit in order, so this is given later, under a lock.
    position  bigint,
    workspace text COLLATE "C" NOT NULL,
    type      text NOT NULL,
    -- Each as domain/code.
    links     text[] NOT NULL
);
CREATE INDEX webhook_event_by_position ON webhook_event (position, id);
CREATE INDEX webhook_event_by_workspace ON webhook_event (workspace, position);

CREATE TABLE webhook_event_extent (
    workspace text COLLATE "C" PRIMARY KEY,
    newest    bigint NOT NULL,
    dropped   bigint NOT NULL DEFAULT 0
);

-- An address that shows one link's or one campaign's figures to anyone.
CREATE TABLE stats_share (
    id         uuid PRIMARY KEY,
    secret     text COLLATE "C" NOT NULL UNIQUE,
    workspace  text COLLATE "C" NOT NULL,
    -- domain/code.
    link       text COLLATE "C",
    campaign   text COLLATE "C",
    title      text,
    created_at timestamptz NOT NULL
);
CREATE INDEX stats_share_by_workspace ON stats_share (workspace);
CREATE INDEX stats_share_by_link ON stats_share (link);

-- One change to all the links that match a filter.
CREATE TABLE link_job (
    id          uuid PRIMARY KEY,
    workspace   text COLLATE "C" NOT NULL,
    asked_by    text NOT NULL,
    action      text NOT NULL,
    -- The filter and the change, as JSON. They may hold a destination, and so go when the job ends.
    request     text,
    next_page   text,
    state       text NOT NULL,
    total       bigint NOT NULL,
    processed   bigint NOT NULL,
    changed     bigint NOT NULL,
    refused     bigint NOT NULL,
    detail      text,
    created_at  timestamptz NOT NULL,
    finished_at timestamptz
);
CREATE INDEX link_job_by_workspace ON link_job (workspace, created_at);
CREATE INDEX link_job_running ON link_job (created_at) WHERE state = 'running';
