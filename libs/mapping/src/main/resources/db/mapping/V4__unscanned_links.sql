-- The abuse service's queue of links that are still owed a check. It is nearly always empty.
CREATE INDEX link_unscanned ON link (unscanned_since) WHERE unscanned_since IS NOT NULL;
