-- The domains that links may be on, but for the default one, which is a setting. Whatever its status, a domain in this
-- table redirects and keeps its certificate.
CREATE TABLE short_domain (
    name          text COLLATE "C" PRIMARY KEY,
    -- Null for a domain that every workspace may use.
    workspace     text COLLATE "C",
    status        text NOT NULL DEFAULT 'verified' CHECK (status IN ('verified', 'lapsed', 'releasing')),
    home_url      text,
    not_found_url text,
    -- The Kubernetes Secret with a certificate that the operator supplied.
    tls_secret    text,
    -- Null where an operator vouched for the domain: there is no proof to recheck.
    token         text,
    finding       text,
    checked_at    timestamptz,
    next_check_at timestamptz,
    -- While releasing: whether DNS has led straight to us, and since when it no longer does.
    seen_here     boolean NOT NULL DEFAULT false,
    away_since    timestamptz,
    created_at    timestamptz NOT NULL DEFAULT now()
);

-- A claim binds nothing, so any number of workspaces may have one on a name. Proof moves it to short_domain.
CREATE TABLE domain_claim (
    name          text COLLATE "C" NOT NULL,
    workspace     text COLLATE "C" NOT NULL,
    token         text NOT NULL,
    finding       text,
    checked_at    timestamptz,
    next_check_at timestamptz NOT NULL,
    created_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (workspace, name)
);

GRANT SELECT ON short_domain TO waymark_redirect, waymark_abuse, waymark_export;
