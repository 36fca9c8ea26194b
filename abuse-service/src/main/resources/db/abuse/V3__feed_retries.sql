-- These only count while the feed has a fault and failed_job is its present job: a corrected source starts afresh.
ALTER TABLE feed
    ADD COLUMN failed_job text,
    ADD COLUMN failures   integer NOT NULL DEFAULT 0,
    ADD COLUMN retry_at   timestamptz;
