-- The other workspaces that may make links on a domain, one on each line.
CALL add_column('short_domain', 'open_to text');
