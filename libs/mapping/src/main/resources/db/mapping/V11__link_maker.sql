-- An account's id, or key:<id>. It is null for a link of release 1.0.
CALL add_column('link', 'created_by text');
