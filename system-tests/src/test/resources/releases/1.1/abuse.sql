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

CREATE TABLE public.audit (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL,
    block_kind text,
    block_host text
);


ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.bounce (
    domain text NOT NULL,
    marker text NOT NULL,
    named boolean NOT NULL,
    count bigint DEFAULT 1 NOT NULL,
    last_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.entry (
    id bigint NOT NULL,
    list text NOT NULL,
    pattern text NOT NULL,
    note text NOT NULL,
    added_by text NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT entry_list_check CHECK ((list = ANY (ARRAY['blocklist'::text, 'allowlist'::text])))
);


ALTER TABLE public.entry ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.feed (
    name text NOT NULL,
    content bytea DEFAULT '\x'::bytea NOT NULL,
    entries integer DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone,
    checked_at timestamp with time zone,
    fault text,
    failed_job text,
    failures integer DEFAULT 0 NOT NULL,
    retry_at timestamp with time zone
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


CREATE TABLE public.job (
    name text NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    finished boolean DEFAULT false NOT NULL
);


CREATE TABLE public.job_lease (
    name text NOT NULL,
    holder uuid,
    held_until timestamp with time zone NOT NULL,
    done_at timestamp with time zone
);


CREATE TABLE public.list_state (
    only_row boolean DEFAULT true NOT NULL,
    secret uuid DEFAULT gen_random_uuid() NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    published_revision bigint DEFAULT '-1'::integer NOT NULL,
    published_version bigint DEFAULT '-1'::integer NOT NULL,
    CONSTRAINT list_state_only_row_check CHECK (only_row)
);


CREATE TABLE public.open_case (
    domain text NOT NULL,
    code text NOT NULL,
    reach bigint DEFAULT 0 NOT NULL,
    sources integer DEFAULT 0 NOT NULL,
    appealed boolean DEFAULT false NOT NULL,
    threshold_acted boolean DEFAULT false NOT NULL,
    opened_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.report (
    domain text NOT NULL,
    code text NOT NULL,
    source text NOT NULL,
    text text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    url text
);


CREATE TABLE public.reputation (
    domain text NOT NULL,
    source text NOT NULL,
    detail text,
    fault text,
    checked_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.rescan (
    name text NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    after_domain text DEFAULT ''::text NOT NULL,
    after_folded text DEFAULT ''::text NOT NULL,
    after_slot text DEFAULT ''::text NOT NULL,
    checked bigint DEFAULT 0 NOT NULL,
    changed bigint DEFAULT 0 NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone DEFAULT now()
);


CREATE TABLE public.sweep (
    id bigint NOT NULL,
    action text NOT NULL,
    host text,
    workspace text,
    reason text NOT NULL,
    actor text NOT NULL,
    after_domain text DEFAULT ''::text NOT NULL,
    after_folded text DEFAULT ''::text NOT NULL,
    after_slot text DEFAULT ''::text NOT NULL,
    checked bigint DEFAULT 0 NOT NULL,
    changed bigint DEFAULT 0 NOT NULL,
    done boolean DEFAULT false NOT NULL,
    include_listed boolean DEFAULT false NOT NULL,
    CONSTRAINT sweep_action_check CHECK ((action = ANY (ARRAY['disable'::text, 'restore'::text])))
);


ALTER TABLE public.sweep ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sweep_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 16:43:19.001494+00', 'feeds', 'feed-update', 'sample', '1 entries', NULL, NULL),
	(2, '2026-12-31 16:43:55.06427+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'blocklist-add', 'listed.example/', 'Phishing', NULL, NULL),
	(3, '2026-12-31 16:43:55.71729+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'allowlist-add', 'listed.example/fine/', '', NULL, NULL),
	(4, '2026-12-31 16:43:55.995074+00', 'scanner', 'disable', 'localhost/listed', 'The destination is on the blocklist, listed by the moderators.', 'LIST', NULL),
	(5, '2026-12-31 16:43:56.261625+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable-all', 'swept.example', 'Spam', NULL, NULL),
	(6, '2026-12-31 16:43:56.449433+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable', 'localhost/swept', 'Spam', 'HOST', 'swept.example'),
	(7, '2026-12-31 16:43:58.049764+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'suspend', 'group:spam', 'Spam', NULL, NULL),
	(8, '2026-12-31 16:43:58.054664+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable-all', 'group:spam', 'Spam', NULL, NULL),
	(9, '2026-12-31 16:43:58.151901+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable', 'localhost/40plBRK', 'Spam', 'ACCOUNT', NULL),
	(10, '2026-12-31 16:43:58.623451+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable', 'localhost/appealed', 'Malware', 'LINK', NULL),
	(11, '2026-12-31 16:43:58.800917+00', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'appeal', 'localhost/appealed', '', NULL, NULL),
	(12, '2026-12-31 16:43:58.898516+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'restore', 'localhost/cleared', 'Harmless', NULL, NULL);


INSERT INTO public.bounce VALUES
	('go.example', 'spamhaus', true, 1, '2026-12-31 16:43:59.010844+00');


INSERT INTO public.entry OVERRIDING SYSTEM VALUE VALUES
	(1, 'blocklist', 'listed.example/', 'Phishing', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '2026-12-31 16:43:55.06427+00'),
	(2, 'allowlist', 'listed.example/fine/', '', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '2026-12-31 16:43:55.71729+00');


INSERT INTO public.feed VALUES
	('sample', '\x57424c01aabde26d4cd503aa000000010000000072085fa99bfe66e49739c373', 1, '2026-12-31 16:43:19.001494+00', '2026-12-31 16:43:19.001494+00', NULL, NULL, 0, NULL);


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'abuse', 'SQL', 'db/abuse/V1__abuse.sql', 1609918919, 'waymark_abuse', '2026-12-31 16:43:13.824552', 160, true),
	(2, '2', 'blocks', 'SQL', 'db/abuse/V2__blocks.sql', -791001940, 'waymark_abuse', '2026-12-31 16:43:14.12964', 21, true),
	(3, '3', 'feed retries', 'SQL', 'db/abuse/V3__feed_retries.sql', -181480639, 'waymark_abuse', '2026-12-31 16:43:14.224419', 9, true),
	(4, '4', 'job lease', 'SQL', 'db/abuse/V4__job_lease.sql', -868680576, 'waymark_abuse', '2026-12-31 16:43:14.265901', 16, true),
	(5, '5', 'reported destination', 'SQL', 'db/abuse/V5__reported_destination.sql', 287429981, 'waymark_abuse', '2026-12-31 16:43:14.314486', 12, true);


INSERT INTO public.job_lease VALUES
	('feed 121f057ceb6a2f3ccaad5e851d33e4863b9057de1c7967129492fe6953fb05b6', NULL, '2026-12-31 16:43:20.175355+00', '2026-12-31 16:43:20.175355+00'),
	('reputation [spamhaus]', NULL, '2026-12-31 16:43:20.557172+00', '2026-12-31 16:43:20.557172+00');


INSERT INTO public.list_state VALUES
	(true, '37b4a528-4ae6-4548-ae2a-ff22137cbbc2', 3, 3, 1798735435740);


INSERT INTO public.open_case VALUES
	('localhost', 'reported', 0, 1, false, false, '2026-12-31 16:43:58.523114+00'),
	('localhost', 'appealed', 0, 0, true, false, '2026-12-31 16:43:58.794208+00');


INSERT INTO public.report VALUES
	('localhost', 'reported', 'b209d7342979b53647c42447b5936ffeec39b5dad2c3d4e26acdd6325c74ebd6', 'It asks for my password.', '2026-12-31 16:43:58.523114+00', 'https://example.com/reported'),
	('localhost', 'appealed', 'owner', 'Cleaned.', '2026-12-31 16:43:58.794208+00', NULL);


INSERT INTO public.reputation VALUES
	('go.example', 'spamhaus', NULL, 'The list doesn''t have its own test name, so it is ignoring this resolver.', '2026-12-31 16:43:59.058052+00');


INSERT INTO public.rescan VALUES
	('web-risk', 0, '', '', '', 0, 0, '2026-12-31 16:43:13.931753+00', '2026-12-31 16:43:13.931753+00'),
	('lists', 3, 'localhost', 'swept', '', 24, 0, '2026-12-31 16:43:56.037246+00', '2026-12-31 16:43:56.125844+00');


INSERT INTO public.sweep OVERRIDING SYSTEM VALUE VALUES
	(1, 'disable', 'swept.example', NULL, 'Spam', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'localhost', 'swept', '', 24, 1, true, false),
	(2, 'disable', NULL, 'group:spam', 'Spam', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'localhost', '40plbrk', '', 1, 1, true, false);


SELECT pg_catalog.setval('public.audit_id_seq', 12, true);


SELECT pg_catalog.setval('public.entry_id_seq', 2, true);


SELECT pg_catalog.setval('public.sweep_id_seq', 2, true);


ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.bounce
    ADD CONSTRAINT bounce_pkey PRIMARY KEY (domain, marker, named);


ALTER TABLE ONLY public.entry
    ADD CONSTRAINT entry_list_pattern_key UNIQUE (list, pattern);


ALTER TABLE ONLY public.entry
    ADD CONSTRAINT entry_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.job_lease
    ADD CONSTRAINT job_lease_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.list_state
    ADD CONSTRAINT list_state_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.open_case
    ADD CONSTRAINT open_case_pkey PRIMARY KEY (domain, code);


ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_pkey PRIMARY KEY (domain, code, source);


ALTER TABLE ONLY public.reputation
    ADD CONSTRAINT reputation_pkey PRIMARY KEY (domain, source);


ALTER TABLE ONLY public.rescan
    ADD CONSTRAINT rescan_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.sweep
    ADD CONSTRAINT sweep_pkey PRIMARY KEY (id);


CREATE INDEX audit_by_subject ON public.audit USING btree (subject, id);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX sweep_running ON public.sweep USING btree (id) WHERE (NOT done);


ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_domain_code_fkey FOREIGN KEY (domain, code) REFERENCES public.open_case(domain, code) ON DELETE CASCADE;


