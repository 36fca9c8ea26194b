SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.api_key (
    id uuid NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    key_hash text NOT NULL COLLATE pg_catalog."C",
    hint text NOT NULL,
    scopes text NOT NULL,
    traits text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);


CREATE TABLE public.blocklist_snapshot (
    only_row boolean DEFAULT true NOT NULL,
    version bigint NOT NULL,
    published_at timestamp with time zone NOT NULL,
    content bytea NOT NULL,
    CONSTRAINT blocklist_snapshot_only_row_check CHECK (only_row)
);
ALTER TABLE ONLY public.blocklist_snapshot ALTER COLUMN content SET STORAGE EXTERNAL;


CREATE TABLE public.campaign (
    workspace text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    links bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);


CREATE TABLE public.campaign_job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    campaign text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    asked_by text NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    total bigint NOT NULL,
    processed bigint DEFAULT 0 NOT NULL,
    changed bigint DEFAULT 0 NOT NULL,
    next_page text,
    detail text,
    lease_until timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT campaign_job_action_check CHECK ((action = ANY (ARRAY['disable'::text, 'enable'::text, 'expire'::text, 'delete'::text]))),
    CONSTRAINT campaign_job_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);


CREATE TABLE public.code_pool (
    id bigint NOT NULL,
    code text NOT NULL
);


ALTER TABLE public.code_pool ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.code_pool_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE SEQUENCE public.code_range
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;


CREATE TABLE public.domain_claim (
    name text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL,
    finding text,
    checked_at timestamp with time zone,
    next_check_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


CREATE TABLE public.hashed_link (
    fingerprint text NOT NULL COLLATE pg_catalog."C",
    code text DEFAULT ''::text NOT NULL
);


CREATE TABLE public.heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_only_row_check CHECK (only_row)
);


CREATE TABLE public.idempotent_request (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    body_hash text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    outcome bytea
);
ALTER TABLE ONLY public.idempotent_request ALTER COLUMN outcome SET STORAGE EXTERNAL;


CREATE TABLE public.installation (
    only_row boolean DEFAULT true NOT NULL,
    code_length integer,
    links_made bigint DEFAULT 0 NOT NULL,
    read_model boolean DEFAULT false NOT NULL,
    sunset_stage text DEFAULT 'active'::text NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row),
    CONSTRAINT installation_sunset_stage_check CHECK ((sunset_stage = ANY (ARRAY['active'::text, 'no-new-links'::text, 'read-only'::text, 'archived'::text, 'closed'::text])))
);


CREATE TABLE public.link (
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    retires_at timestamp with time zone,
    unscanned_since timestamp with time zone,
    version bigint DEFAULT 1 NOT NULL,
    imported_clicks bigint DEFAULT 0 NOT NULL,
    case_sensitive boolean NOT NULL,
    forward_query boolean DEFAULT false NOT NULL,
    per_recipient boolean DEFAULT false NOT NULL,
    cleared boolean DEFAULT false NOT NULL,
    good_record boolean DEFAULT false NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    slot text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'active'::text NOT NULL,
    url text,
    title text,
    tags text[],
    campaign text COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    disabled_by text,
    disabled_reason text,
    CONSTRAINT link_disabled_by_check CHECK ((disabled_by = ANY (ARRAY['owner'::text, 'moderator'::text]))),
    CONSTRAINT link_status_check CHECK ((status = ANY (ARRAY['active'::text, 'disabled'::text, 'expired'::text, 'deleted'::text])))
);


CREATE TABLE public.link_history (
    version bigint NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    replaced_by text NOT NULL
);


CREATE TABLE public.outbox (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    links integer NOT NULL,
    events bytea[] NOT NULL
);
ALTER TABLE ONLY public.outbox ALTER COLUMN events SET STORAGE EXTERNAL;


ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.short_domain (
    name text NOT NULL COLLATE pg_catalog."C",
    workspace text COLLATE pg_catalog."C",
    status text DEFAULT 'verified'::text NOT NULL,
    home_url text,
    not_found_url text,
    tls_secret text,
    token text,
    finding text,
    checked_at timestamp with time zone,
    next_check_at timestamp with time zone,
    seen_here boolean DEFAULT false NOT NULL,
    away_since timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT short_domain_status_check CHECK ((status = ANY (ARRAY['verified'::text, 'lapsed'::text, 'releasing'::text])))
);


CREATE TABLE public.sunset_date (
    stage text NOT NULL,
    begins_at timestamp with time zone NOT NULL,
    CONSTRAINT sunset_date_stage_check CHECK ((stage = ANY (ARRAY['no-new-links'::text, 'read-only'::text, 'archived'::text, 'closed'::text])))
);


CREATE TABLE public.workspace (
    id text NOT NULL COLLATE pg_catalog."C",
    daily_link_limit bigint,
    first_link_at timestamp with time zone,
    takedowns integer DEFAULT 0 NOT NULL,
    suspended_at timestamp with time zone
);


INSERT INTO public.api_key VALUES
	('6fb224c0-276a-42b8-81e6-dc380af90dff', 'group:team', 'Sample', '27bfd775c1093faeac09295903a5a0b887505839c54a84003512d4897fd9d760', 'wmk_YlSKd0', 'CREATE,READ', 'VERIFIED_EMAIL', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', '2026-12-25 17:03:49.85+00', NULL);


INSERT INTO public.blocklist_snapshot VALUES
	(true, 1798218234972, '2026-12-25 17:03:54.972481+00', '\x57424c015aabf16a95a315010000000200000001a17114cc226ada6b53068b2f81e2478153068b1df6e359c823ea40c5');


INSERT INTO public.campaign VALUES
	('group:team', 'sms', 2, '2026-12-25 17:03:47.910799+00');


INSERT INTO public.campaign_job VALUES
	('ff79e84a-8cd4-43c3-ae32-ddda64838046', 'group:team', 'sms', 'enable', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'done', 2, 2, 0, NULL, NULL, '2026-12-25 17:03:48.387681+00', '2026-12-25 17:03:48.103744+00', '2026-12-25 17:03:48.387681+00');


INSERT INTO public.code_pool OVERRIDING SYSTEM VALUE VALUES
	(1, 'n7Lo4cf'),
	(2, 'oqix9yb'),
	(3, 'mDvszuM');


INSERT INTO public.domain_claim VALUES
	('claimed.example', 'group:team', '335665bec0af35073015bd7ec2f8177bc7ece5e8', NULL, NULL, '2026-12-25 17:04:45.672895+00', '2026-12-25 17:03:45.673792+00');


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'links', 'SQL', 'db/mapping/V1__links.sql', 7068386, 'waymark_create', '2026-12-25 17:03:16.132532', 82, true),
	(2, '2', 'issuing', 'SQL', 'db/mapping/V2__issuing.sql', -614423529, 'waymark_create', '2026-12-25 17:03:16.296384', 86, true),
	(3, '3', 'domains', 'SQL', 'db/mapping/V3__domains.sql', -1707049660, 'waymark_create', '2026-12-25 17:03:16.416737', 20, true);


INSERT INTO public.hashed_link VALUES
	('bcf626afc7253472bd968f3ef2655a0a', 'R71jtbC');


INSERT INTO public.heartbeat VALUES
	(true, '2026-12-25 17:04:05.708634+00');


INSERT INTO public.idempotent_request VALUES
	('9300f57661d2799041d6af32619976cb9febca8f29528975d3e61f8c0e391765', 'cb6bfac2bf9dd0b25bc6cf91f7f1cd529edd082f6e17baaa7790d6fdc8955a7b', '2026-12-25 17:03:47.914992+00', '\x5b7b2276616c7565223a7b22646f6d61696e223a226c6f63616c686f7374222c22636f6465223a22736d7331227d7d2c7b2276616c7565223a7b22646f6d61696e223a226c6f63616c686f7374222c22636f6465223a2237726e7a71494f227d7d2c7b2270726f626c656d223a7b2274797065223a2275726e3a7761796d61726b3a70726f626c656d3a696e76616c69642d696e707574222c227469746c65223a2254686520696e707574206973206e6f742076616c6964222c22737461747573223a3432322c2264657461696c223a2275726c3a2054686520736368656d652027646174613a27206973206e6576657220616c6c6f77656420617320612064657374696e6174696f6e2e222c226669656c64223a2275726c227d7d5d');


INSERT INTO public.installation VALUES
	(true, 7, 16, false, 'active');


INSERT INTO public.link VALUES
	('2026-12-25 17:03:45.913865+00', '2026-12-25 17:03:46.39972+00', NULL, NULL, NULL, 2, 0, false, true, false, false, false, 'localhost', 'spring', '', 'spring', 'group:team', 'active', 'https://example.com/second', 'Frühling ✓', '{ads,春}', NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:46.569162+00', '2026-12-25 17:03:46.569162+00', '2130-01-01 00:00:00+00', NULL, NULL, 1, 0, false, false, false, false, false, 'go.example', 'grösse', '', 'Größe', 'group:team', 'active', 'https://example.com/size', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:46.798726+00', '2026-12-25 17:03:46.798726+00', NULL, NULL, NULL, 1, 0, true, false, false, false, false, 'localhost', 'r71jtbc', '', 'R71jtbC', 'group:team', 'active', 'https://example.com/hashed', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:47.15374+00', '2026-12-25 17:03:47.15374+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'reported', '', 'reported', 'group:team', 'active', 'https://example.com/reported', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:46.963958+00', '2026-12-25 17:03:47.617668+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'paused', '', 'paused', 'group:team', 'disabled', 'https://example.com/paused', NULL, NULL, NULL, NULL, 'owner', NULL),
	('2026-12-25 17:03:47.046116+00', '2026-12-25 17:03:47.729126+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'deleted', '', 'deleted', 'group:team', 'deleted', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:47.9108+00', '2026-12-25 17:03:47.9108+00', NULL, NULL, NULL, 1, 0, true, false, true, false, false, 'localhost', '7rnzqio', '', '7rnzqIO', 'group:team', 'active', 'https://example.com/o/2', NULL, NULL, 'sms', 'customer-2', NULL, NULL),
	('2026-12-25 17:03:47.910799+00', '2026-12-25 17:03:47.910799+00', NULL, NULL, NULL, 1, 0, false, false, true, false, false, 'localhost', 'sms1', '', 'sms1', 'group:team', 'active', 'https://example.com/o/1', NULL, NULL, 'sms', 'customer-1', NULL, NULL),
	('2019-05-01 00:00:00+00', '2026-12-25 17:03:49.571734+00', NULL, NULL, NULL, 1, 1204, true, false, false, false, false, 'go.example', 'ab', '', 'Ab', 'group:team', 'active', 'https://example.com/twin/1', NULL, NULL, NULL, NULL, NULL, NULL),
	('2019-05-03 00:00:00+00', '2026-12-25 17:03:49.571734+00', NULL, NULL, NULL, 1, 7, true, false, false, false, false, 'go.example', 'over', '', 'over', 'group:team', 'expired', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2019-05-02 00:00:00+00', '2026-12-25 17:03:49.571734+00', NULL, NULL, NULL, 1, 0, true, false, false, false, false, 'go.example', 'ab', 'aB', 'aB', 'group:team', 'active', 'https://example.com/twin/2', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:51.400051+00', '2026-12-25 17:03:51.400051+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'nobodys', '', 'nobodys', 'anonymous', 'active', 'https://example.com/nobodys', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:03:47.430017+00', '2026-12-25 17:03:54.913328+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'listed', '', 'listed', 'group:team', 'disabled', 'https://listed.example/', NULL, NULL, NULL, NULL, 'moderator', 'The destination is on the blocklist, listed by the moderators.'),
	('2026-12-25 17:03:47.522688+00', '2026-12-25 17:03:55.271363+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'swept', '', 'swept', 'group:team', 'disabled', 'https://swept.example/', NULL, NULL, NULL, NULL, 'moderator', 'Spam'),
	('2026-12-25 17:03:47.248863+00', '2026-12-25 17:03:56.123569+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'appealed', '', 'appealed', 'group:team', 'disabled', 'https://example.com/appealed', NULL, NULL, NULL, NULL, 'moderator', 'Malware'),
	('2026-12-25 17:03:47.364705+00', '2026-12-25 17:03:56.301163+00', NULL, NULL, NULL, 2, 0, false, false, false, true, false, 'localhost', 'cleared', '', 'cleared', 'group:team', 'active', 'https://example.com/cleared', NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-25 17:04:05.903015+00', '2026-12-25 17:04:05.903015+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'unsent', '', 'unsent', 'group:team', 'active', 'https://example.com/unsent', NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.link_history VALUES
	(1, '2026-12-25 17:03:46.39972+00', 'localhost', 'spring', 'spring', 'https://example.com/first', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7');


INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(21, '2026-12-25 17:04:05.911036+00', 1, '{"\\x7b22666f726d6174223a312c226964223a2238376334396532392d333331362d343466642d623138632d373062663266353365343364222c2274797065223a2243524541544544222c2261744d696c6c6973223a313739383231383234353931322c22776f726b7370616365223a2267726f75703a7465616d222c22646f6d61696e223a226c6f63616c686f7374222c226c696e6b73223a5b7b22636f6465223a22756e73656e74222c2276657273696f6e223a317d5d7d"}');


INSERT INTO public.short_domain VALUES
	('go.example', NULL, 'verified', 'https://example.com/home', NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, '2026-12-25 17:03:45.018397+00');


INSERT INTO public.sunset_date VALUES
	('no-new-links', '2130-01-01 00:00:00+00');


INSERT INTO public.workspace VALUES
	('anonymous', NULL, '2026-12-25 17:03:51.413928+00', 0, NULL),
	('group:spam', NULL, NULL, 0, '2026-12-25 17:03:55.66359+00'),
	('group:team', 5000, '2026-12-25 17:03:46.105095+00', 3, NULL);


SELECT pg_catalog.setval('public.code_pool_id_seq', 3, true);


SELECT pg_catalog.setval('public.code_range', 0, false);


SELECT pg_catalog.setval('public.outbox_id_seq', 21, true);


ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_key_hash_key UNIQUE (key_hash);


ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.blocklist_snapshot
    ADD CONSTRAINT blocklist_snapshot_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.campaign_job
    ADD CONSTRAINT campaign_job_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.campaign
    ADD CONSTRAINT campaign_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.code_pool
    ADD CONSTRAINT code_pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.domain_claim
    ADD CONSTRAINT domain_claim_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.hashed_link
    ADD CONSTRAINT hashed_link_pkey PRIMARY KEY (fingerprint);


ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key_hash);


ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.link_history
    ADD CONSTRAINT link_history_pkey PRIMARY KEY (domain, folded, code, version);


ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (domain, folded, slot);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.short_domain
    ADD CONSTRAINT short_domain_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.sunset_date
    ADD CONSTRAINT sunset_date_pkey PRIMARY KEY (stage);


ALTER TABLE ONLY public.workspace
    ADD CONSTRAINT workspace_pkey PRIMARY KEY (id);


CREATE INDEX api_key_by_workspace ON public.api_key USING btree (workspace);


CREATE INDEX campaign_by_age ON public.campaign USING btree (workspace, created_at, name);


CREATE INDEX campaign_job_by_campaign ON public.campaign_job USING btree (workspace, campaign, created_at);


CREATE INDEX campaign_job_running ON public.campaign_job USING btree (lease_until) WHERE (state = 'running'::text);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX idempotent_request_by_age ON public.idempotent_request USING btree (created_at);


CREATE INDEX link_by_campaign ON public.link USING btree (workspace, campaign, created_at, code, domain) WHERE (campaign IS NOT NULL);


CREATE INDEX link_by_external_id ON public.link USING btree (external_id) WHERE (external_id IS NOT NULL);


CREATE INDEX link_by_status ON public.link USING btree (workspace, status, created_at) WHERE (status <> 'active'::text);


CREATE INDEX link_by_tag ON public.link USING gin (tags) WHERE (tags IS NOT NULL);


CREATE INDEX link_by_workspace ON public.link USING btree (workspace, created_at, code, domain);


CREATE INDEX link_to_wipe ON public.link USING btree (per_recipient, expires_at) WHERE ((expires_at IS NOT NULL) AND (url IS NOT NULL));


CREATE INDEX link_unscanned ON public.link USING btree (unscanned_since) WHERE (unscanned_since IS NOT NULL);


GRANT SELECT ON TABLE public.blocklist_snapshot TO waymark_redirect;
GRANT SELECT,UPDATE ON TABLE public.blocklist_snapshot TO waymark_abuse;
GRANT SELECT ON TABLE public.blocklist_snapshot TO waymark_export;


GRANT SELECT ON TABLE public.heartbeat TO waymark_redirect;


GRANT SELECT ON TABLE public.installation TO waymark_abuse;
GRANT SELECT ON TABLE public.installation TO waymark_export;


GRANT SELECT ON TABLE public.link TO waymark_redirect;
GRANT SELECT ON TABLE public.link TO waymark_abuse;
GRANT SELECT ON TABLE public.link TO waymark_export;


GRANT SELECT ON TABLE public.short_domain TO waymark_redirect;
GRANT SELECT ON TABLE public.short_domain TO waymark_abuse;
GRANT SELECT ON TABLE public.short_domain TO waymark_export;


GRANT SELECT ON TABLE public.sunset_date TO waymark_export;


GRANT SELECT ON TABLE public.workspace TO waymark_abuse;
GRANT SELECT ON TABLE public.workspace TO waymark_export;


