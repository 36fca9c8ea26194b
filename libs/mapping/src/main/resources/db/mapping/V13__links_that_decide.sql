-- The clicks that each link with a limit has given out. It is apart from the link, whose row changes only with the last.
CREATE TABLE link_click_count (
    used   bigint NOT NULL,
    domain text COLLATE "C" NOT NULL,
    code   text COLLATE "C" NOT NULL,
    PRIMARY KEY (domain, code)
);

-- What the redirect service shows to take a click. It is here so that an upgrade needs no new secret.
CREATE TABLE redirect_token (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    token    text NOT NULL
);
INSERT INTO redirect_token (token) VALUES (gen_random_uuid()::text || gen_random_uuid()::text);

-- Every code with a slash. On Citus, a range of the link table would ask every shard.
CREATE TABLE nested_code (
    domain text COLLATE "C" NOT NULL,
    folded text COLLATE "C" NOT NULL,
    code   text COLLATE "C" NOT NULL,
    PRIMARY KEY (domain, folded, code)
);
