-- Once it is counted, a batch is split into one row for each workspace, and each gets a position in the listing: about when
-- that was, in microseconds. Positions commit in order. Release 1.0 can go on adding rows, which get theirs in the same way.
ALTER TABLE raw_batch
    ADD position  bigint,
    ADD workspace text COLLATE "C",
    -- Hashes of its codes and campaigns, so that a listing of one unpacks only the rows that have it.
    ADD keys      integer[],
    -- The places of the clicks that an erasure has removed, so that the others keep their ids.
    ADD erased    integer[];
ALTER TABLE raw_batch ALTER keys SET STORAGE EXTERNAL;
CREATE INDEX raw_batch_to_list ON raw_batch (last_at, id) WHERE position IS NULL AND size > 0;
CREATE INDEX raw_batch_by_workspace ON raw_batch (workspace, position) WHERE position IS NOT NULL;

-- A workspace's newest position, and the newest that has passed its retention. The workspace '' has the newest of all.
CREATE TABLE listing_extent (
    workspace text COLLATE "C" PRIMARY KEY,
    newest    bigint NOT NULL,
    dropped   bigint NOT NULL DEFAULT 0
);

CREATE TABLE conversion (
    -- Hashes: of what makes a report a repeat, and of its click's token.
    id         uuid PRIMARY KEY,
    click      uuid NOT NULL,
    clicked_at bigint NOT NULL,
    workspace  text COLLATE "C" NOT NULL,
    domain     text COLLATE "C" NOT NULL,
    code       text COLLATE "C" NOT NULL,
    campaign   text COLLATE "C" NOT NULL,
    route      text NOT NULL,
    name       text NOT NULL,
    currency   text,
    amount     numeric
);
CREATE INDEX conversion_by_workspace ON conversion (workspace, clicked_at);
CREATE INDEX conversion_by_link ON conversion (workspace, domain, code, clicked_at);

CREATE TABLE not_found (
    domain  text COLLATE "C" NOT NULL,
    path    text COLLATE "C" NOT NULL,
    visits  bigint NOT NULL,
    last_at bigint NOT NULL,
    PRIMARY KEY (domain, path)
);
