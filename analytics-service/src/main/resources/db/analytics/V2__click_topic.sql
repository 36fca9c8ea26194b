-- The clicks topic as it was last seen, to notice when records leave it unread.
CREATE TABLE click_topic (
    only_row      boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Null until it is first seen.
    topic_id      text,
    -- Rises when the topic is replaced or cut short, which voids the offsets committed before.
    generation    integer NOT NULL DEFAULT 0,
    -- By partition.
    start_offsets bigint[] NOT NULL DEFAULT '{}',
    end_offsets   bigint[] NOT NULL DEFAULT '{}',
    seen_at       bigint NOT NULL DEFAULT 0,
    -- All that the topic held at this time is counted. Zero if that has not been seen yet.
    counted_until bigint NOT NULL DEFAULT 0
);
INSERT INTO click_topic DEFAULT VALUES;
