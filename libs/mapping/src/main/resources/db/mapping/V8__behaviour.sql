-- How a link answers, as the JSON of a Behaviour. It is null where forward_query says it all.
-- This is a migration of its own, so that no other table is locked while it waits.
CALL add_column('link', 'behaviour text');
