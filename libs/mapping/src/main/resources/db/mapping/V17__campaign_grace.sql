ALTER TABLE campaign
    -- For how long its links keep their external ids after they expire.
    ADD grace_days integer NOT NULL DEFAULT 0,
    -- When the first of those ids is due to be wiped.
    ADD forget_at  timestamptz;
CREATE INDEX campaign_to_forget ON campaign (forget_at) WHERE forget_at IS NOT NULL;
