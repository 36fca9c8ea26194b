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

-- Whatever its status, a domain in this table redirects and keeps its certificate.
ALTER TABLE short_domain
    ADD status        text NOT NULL DEFAULT 'verified' CHECK (status IN ('verified', 'lapsed', 'releasing')),
    -- Null where an operator vouched for the domain: there is no proof to recheck.
    ADD token         text,
    ADD finding       text,
    ADD checked_at    timestamptz,
    ADD next_check_at timestamptz,
    -- While releasing: whether DNS has led straight to us, and since when it no longer does.
    ADD seen_here     boolean NOT NULL DEFAULT false,
    ADD away_since    timestamptz,
    -- The Kubernetes Secret with a certificate that the operator supplied.
    ADD tls_secret    text;
