-- A time is milliseconds since 1970, an hour is hours since then, and a day is UTC days since then.

-- Each batch as it was counted, with truncated addresses. Its id is what makes a redelivery count once.
CREATE TABLE raw_batch (
    id       uuid PRIMARY KEY,
    first_at bigint NOT NULL,
    last_at  bigint NOT NULL,
    weight   integer NOT NULL,
    size     integer NOT NULL,
    texts    bytea NOT NULL,
    visits   bytea NOT NULL
);
ALTER TABLE raw_batch ALTER texts SET STORAGE EXTERNAL, ALTER visits SET STORAGE EXTERNAL;
CREATE INDEX raw_batch_by_time ON raw_batch (last_at, id);

-- The access log lines that have been counted.
CREATE TABLE log_line (
    id uuid PRIMARY KEY,
    at bigint NOT NULL
);
CREATE INDEX log_line_by_time ON log_line (at);

-- Raw batches and log lines before this are gone. It never moves back, even if the retention is raised.
CREATE TABLE raw_horizon (
    only_row  boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    kept_from bigint NOT NULL
);
INSERT INTO raw_horizon (kept_from) VALUES (0);

CREATE TABLE visitor_salt (
    day        integer PRIMARY KEY,
    salt       bytea NOT NULL,
    discard_at bigint NOT NULL
);

-- Rollups are kept for subjects: each link, and each group of links. Whoever holds the lock on a subject's row may
-- rewrite its rollups. Numbering subjects as they appear makes a send append to the rollups' indexes.
CREATE SEQUENCE subject_id CACHE 100;

CREATE TABLE link_total (
    id          bigint NOT NULL DEFAULT nextval('subject_id'),
    clicks      bigint NOT NULL,
    automated   bigint NOT NULL,
    first_click bigint,
    last_click  bigint,
    -- Whether a person had clicked it before the latest write, which an upsert can't otherwise return.
    was_clicked boolean NOT NULL DEFAULT false,
    workspace   text COLLATE "C" NOT NULL,
    domain      text COLLATE "C" NOT NULL,
    code        text COLLATE "C" NOT NULL,
    campaign    text COLLATE "C" NOT NULL,
    PRIMARY KEY (workspace, domain, code)
) WITH (fillfactor = 90);

-- A workspace's links on one domain in one campaign, or in none (''). Wider stats are sums of these.
CREATE TABLE link_group (
    id        bigint NOT NULL DEFAULT nextval('subject_id'),
    workspace text COLLATE "C" NOT NULL,
    campaign  text COLLATE "C" NOT NULL,
    domain    text COLLATE "C" NOT NULL,
    PRIMARY KEY (workspace, campaign, domain)
);

-- Every combination that occurred. Filters and the ends of a range are answered from it.
CREATE TABLE hourly (
    subject  bigint NOT NULL,
    clicks   bigint NOT NULL,
    hour     integer NOT NULL,
    kind     text COLLATE "C" NOT NULL,
    country  text COLLATE "C" NOT NULL,
    city     text COLLATE "C" NOT NULL,
    device   text COLLATE "C" NOT NULL,
    browser  text COLLATE "C" NOT NULL,
    os       text COLLATE "C" NOT NULL,
    referrer text COLLATE "C" NOT NULL,
    PRIMARY KEY (subject, hour, kind, country, city, device, browser, os, referrer)
) WITH (fillfactor = 90);

-- A day in one row of bounded size, so that reading a long range costs no more for a busy link.
CREATE TABLE daily (
    subject     bigint NOT NULL,
    clicks      bigint NOT NULL,
    first_click bigint,
    last_click  bigint,
    day         integer NOT NULL,
    sampled     boolean NOT NULL,
    visitors    bytea NOT NULL,
    digest      text NOT NULL,
    PRIMARY KEY (subject, day)
) WITH (fillfactor = 90);
-- A busy link's row is rewritten several times a second: compressing it each time would cost more than it saves.
ALTER TABLE daily ALTER visitors SET STORAGE EXTERNAL, ALTER digest SET STORAGE EXTERNAL;

CREATE TABLE campaign (
    workspace     text COLLATE "C" NOT NULL,
    name          text COLLATE "C" NOT NULL,
    links_clicked bigint NOT NULL,
    last_position bigint NOT NULL,
    PRIMARY KEY (workspace, name)
);

-- Links in the order of their first human click, many to a row. Positions have no holes and commit in order.
CREATE TABLE campaign_news (
    workspace     text COLLATE "C" NOT NULL,
    campaign      text COLLATE "C" NOT NULL,
    last_position bigint NOT NULL,
    domains       text[] COLLATE "C" NOT NULL,
    codes         text[] COLLATE "C" NOT NULL,
    PRIMARY KEY (workspace, campaign, last_position)
);

-- Stretches in which clicks are known to be missing, merged by the hour in which they end.
CREATE TABLE gap (
    hour    integer NOT NULL,
    reason  text NOT NULL,
    from_at bigint NOT NULL,
    to_at   bigint NOT NULL,
    PRIMARY KEY (hour, reason)
);

CREATE TABLE policy_period (
    since       bigint PRIMARY KEY,
    click_stats text NOT NULL
);

-- Where unreadable records are. Their bytes may hold addresses, so those stay in the topic.
CREATE TABLE set_aside (
    kafka_partition integer NOT NULL,
    kafka_offset    bigint NOT NULL,
    at              bigint NOT NULL,
    cause           text NOT NULL,
    PRIMARY KEY (kafka_partition, kafka_offset)
);

CREATE TABLE recount (
    id             uuid PRIMARY KEY,
    from_at        bigint NOT NULL,
    to_at          bigint NOT NULL,
    state          text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'done', 'failed')),
    repairing      boolean NOT NULL DEFAULT false,
    after_at       bigint NOT NULL,
    after_id       uuid NOT NULL,
    clicks_read    bigint NOT NULL DEFAULT 0,
    clicks_changed bigint NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_recount_at_a_time ON recount (state) WHERE state = 'running';
