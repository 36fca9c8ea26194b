-- Long work: writing an archive, retiring links, closing. Any job may be run again from its start.
CREATE TABLE job (
    id           uuid PRIMARY KEY,
    kind         text NOT NULL,
    state        text NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'running', 'done', 'failed')),
    attempts     integer NOT NULL DEFAULT 0,
    request      jsonb NOT NULL,
    result       jsonb,
    error        text,
    requested_at timestamptz NOT NULL,
    finished_at  timestamptz
);

CREATE INDEX job_by_kind ON job (kind, requested_at);

CREATE TABLE domain_checklist (
    domain       text PRIMARY KEY,
    renewed_by   text NOT NULL,
    lapses_on    date NOT NULL,
    repoint_by   date,
    -- The archive will be served from the same address, so DNS need not change.
    stays_here   boolean NOT NULL,
    -- Null when DNS gave no answer.
    points_at_us boolean,
    checked_at   timestamptz NOT NULL
);
