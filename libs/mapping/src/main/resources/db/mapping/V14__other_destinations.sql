-- The destinations of its rules, split and fallback, one on each line.
CALL add_column('link_history', 'other_urls text');
