-- When each stage of the sunset began, or is announced to.
CREATE TABLE sunset_date (
    stage     text PRIMARY KEY CHECK (stage IN ('no-new-links', 'read-only', 'archived', 'closed')),
    begins_at timestamptz NOT NULL
);

GRANT SELECT ON sunset_date TO waymark_export;
