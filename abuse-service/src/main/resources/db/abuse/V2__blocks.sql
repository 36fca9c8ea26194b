-- The block that a takedown added or a restore lifted. Null in the events of release 1.0, and for the restore of one link.
ALTER TABLE audit ADD COLUMN block_kind text, ADD COLUMN block_host text;

-- Whether a restore also lifts what scans took down.
ALTER TABLE sweep ADD COLUMN include_listed boolean NOT NULL DEFAULT false;
