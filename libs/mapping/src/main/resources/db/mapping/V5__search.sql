-- The expressions that lists are filtered by. The create service builds their indexes after it starts (ListIndexes), since
-- a migration would lock the link table for as long as that takes. To change one, give it and its index a new name.
-- COST keeps the planner from computing the keys of each row where it could ask an index.

-- The database's own locale may be C, which knows the cases of ASCII alone. ICU knows all, and is slower.
DO $$
BEGIN
    EXECUTE format(
        'CREATE FUNCTION fold_case(value text) RETURNS text IMMUTABLE PARALLEL SAFE
        RETURN CASE WHEN octet_length(value) = length(value) THEN lower(value COLLATE "C")
            ELSE lower(value COLLATE %I) COLLATE "C" END',
        CASE WHEN to_regcollation('"und-x-icu"') IS NULL THEN 'default' ELSE 'und-x-icu' END);
END $$;

-- Each key names the workspace, so that a tag's entries in the index are one workspace's.
CREATE FUNCTION link_tag_keys(workspace text, tags text[]) RETURNS text[] IMMUTABLE STRICT COST 1000
RETURN ARRAY(SELECT workspace || chr(10) || fold_case(tag) FROM unnest(tags) AS tag);

-- All that a search looks in.
CREATE FUNCTION link_text(folded text, url text, title text, tags text[], external_id text) RETURNS text
IMMUTABLE PARALLEL SAFE
RETURN fold_case(concat_ws(chr(10), folded, url, title, array_to_string(tags, chr(10)), external_id));

-- A key for the workspace, and one for every three bytes in a row. pg_trgm's keys would not do: they leave out all but
-- ASCII under the C locale, and a Chinese word of two characters has none in any locale.
-- A long text has one key that every search matches, which bounds what a link can cost to write.
CREATE FUNCTION link_trigrams(workspace text, content text) RETURNS tsvector IMMUTABLE STRICT COST 1000
RETURN array_to_tsvector(('w' || hashtext(workspace)) || CASE WHEN octet_length(content) > 600 THEN ARRAY['long'] ELSE ARRAY(
    SELECT encode(substr(bytes, generate_series(1, length(bytes)), 3), 'hex') FROM convert_to(content, 'UTF8') AS bytes) END);

-- Matches the link_trigrams of every text that holds the term, and of a few others.
CREATE FUNCTION link_trigram_query(workspace text, term text) RETURNS tsquery IMMUTABLE STRICT PARALLEL SAFE
RETURN (
    SELECT format('w%s & (long | %s)', hashtext(workspace), string_agg(
        encode(substr(bytes, start, 3), 'hex') || CASE WHEN length(bytes) < 3 THEN ':*' ELSE '' END, ' & '))::tsquery
    FROM convert_to(fold_case(term), 'UTF8') AS bytes, generate_series(1, greatest(1, least(length(bytes) - 2, 200))) AS start);
