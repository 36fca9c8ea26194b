-- Which replica works on a job. The jobs themselves are in their features' tables.
CREATE TABLE job_lease (
    name       text PRIMARY KEY,
    holder     uuid,
    held_until timestamptz NOT NULL,
    -- When a recurring job was last finished.
    done_at    timestamptz
);

-- Release 1.0 kept these times in the table job, so a feed is not fetched early for the upgrade.
INSERT INTO job_lease (name, held_until, done_at) SELECT name, claimed_at, claimed_at FROM job WHERE finished;
