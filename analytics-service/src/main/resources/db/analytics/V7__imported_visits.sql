-- How many of a link's clicks and automated requests came from another shortener's log.
ALTER TABLE link_total ADD imported bigint NOT NULL DEFAULT 0;

-- A hash for each of them. It is kept for good, since a move may be repeated at any time.
CREATE TABLE imported_visit (
    id uuid PRIMARY KEY
);

CREATE TABLE imported_today (
    workspace text COLLATE "C" PRIMARY KEY,
    day       integer NOT NULL,
    visits    bigint NOT NULL
);
