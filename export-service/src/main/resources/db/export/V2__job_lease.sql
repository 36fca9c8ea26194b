-- Which replica works on a job. The jobs themselves are in their features' tables.
CREATE TABLE job_lease (
    name       text PRIMARY KEY,
    holder     uuid,
    held_until timestamptz NOT NULL,
    -- When a recurring job was last finished.
    done_at    timestamptz
);
