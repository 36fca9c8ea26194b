-- Built-in accounts. Both tables stay empty while an identity provider signs people in.
CREATE TABLE account (
    -- The subject of the person's tokens, so their own workspace is user:<id>.
    id            text COLLATE "C" PRIMARY KEY,
    username      text COLLATE "C" NOT NULL UNIQUE,
    -- Null until the person has chosen a password.
    password_hash text,
    -- Names, with commas between.
    roles         text NOT NULL,
    group_names   text NOT NULL,
    verified      boolean NOT NULL,
    active        boolean NOT NULL,
    -- The row exists only while both public URLs are loopback ones.
    trial         boolean NOT NULL,
    -- Goes up whenever the person's rights change, which ends a trial user's long-lived tokens.
    revision      bigint NOT NULL,
    created_at    timestamptz NOT NULL
);

-- Sessions and one-time password links.
CREATE TABLE account_secret (
    hash       text COLLATE "C" PRIMARY KEY,
    account_id text COLLATE "C" NOT NULL REFERENCES account ON DELETE CASCADE,
    kind       text NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX account_secret_by_account ON account_secret (account_id);
