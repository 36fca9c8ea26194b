-- The present workspace of each link that has moved. Clicks on their way, and raw batches, still name an earlier one.
CREATE TABLE moved_link (
    version   bigint NOT NULL,
    domain    text COLLATE "C" NOT NULL,
    code      text COLLATE "C" NOT NULL,
    workspace text COLLATE "C" NOT NULL,
    PRIMARY KEY (domain, code)
);

-- Only clicks that name one of these are looked up in moved_link.
CREATE TABLE former_owner (
    workspace text COLLATE "C" PRIMARY KEY
);

-- A group's day that has lost a link. Visitors can't be subtracted, so they are gathered again from the links that stay.
CREATE TABLE stale_day (
    subject  bigint NOT NULL,
    day      integer NOT NULL,
    noted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (subject, day)
);

-- A pass over the raw batches that removes some links' clicks. A second pass finds those that were still on their way.
CREATE TABLE erasure (
    id       uuid PRIMARY KEY,
    passes   integer NOT NULL DEFAULT 0,
    due_at   timestamptz NOT NULL DEFAULT now(),
    -- Where a pass ends: it must not chase the clicks of other links for ever.
    until_at bigint,
    after_at bigint NOT NULL DEFAULT -1,
    after_id uuid NOT NULL DEFAULT gen_random_uuid(),
    clicks   bigint NOT NULL DEFAULT 0
);

CREATE TABLE erased_link (
    erasure_id uuid NOT NULL,
    domain     text COLLATE "C" NOT NULL,
    code       text COLLATE "C" NOT NULL,
    PRIMARY KEY (erasure_id, domain, code)
);
