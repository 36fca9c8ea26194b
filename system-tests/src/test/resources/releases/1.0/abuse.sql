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
    detail text NOT NULL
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
    fault text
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
    at timestamp with time zone DEFAULT now() NOT NULL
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
	(1, '2026-12-25 17:03:39.144869+00', 'feeds', 'feed-update', 'sample', '1 entries'),
	(2, '2026-12-25 17:03:54.769841+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'blocklist-add', 'listed.example/', 'Phishing'),
	(3, '2026-12-25 17:03:54.920976+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'allowlist-add', 'listed.example/fine/', ''),
	(4, '2026-12-25 17:03:54.960628+00', 'scanner', 'disable', 'localhost/listed', 'The destination is on the blocklist, listed by the moderators.'),
	(5, '2026-12-25 17:03:55.220323+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable-all', 'swept.example', 'Spam'),
	(6, '2026-12-25 17:03:55.296852+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable', 'localhost/swept', 'Spam'),
	(7, '2026-12-25 17:03:55.67941+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'suspend', 'group:spam', 'Spam'),
	(8, '2026-12-25 17:03:55.682082+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable-all', 'group:spam', 'Spam'),
	(9, '2026-12-25 17:03:56.139479+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'disable', 'localhost/appealed', 'Malware'),
	(10, '2026-12-25 17:03:56.248429+00', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'appeal', 'localhost/appealed', ''),
	(11, '2026-12-25 17:03:56.316597+00', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'restore', 'localhost/cleared', 'Harmless');


INSERT INTO public.bounce VALUES
	('go.example', 'spamhaus', true, 1, '2026-12-25 17:03:56.383641+00');


INSERT INTO public.entry OVERRIDING SYSTEM VALUE VALUES
	(1, 'blocklist', 'listed.example/', 'Phishing', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '2026-12-25 17:03:54.769841+00'),
	(2, 'allowlist', 'listed.example/fine/', '', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '2026-12-25 17:03:54.920976+00');


INSERT INTO public.feed VALUES
	('sample', '\x57424c015aabf16a95a315010000000100000000a17114cc226ada6bc829469a', 1, '2026-12-25 17:03:39.144869+00', '2026-12-25 17:03:39.144869+00', NULL);


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'abuse', 'SQL', 'db/abuse/V1__abuse.sql', 1609918919, 'waymark_abuse', '2026-12-25 17:03:34.339846', 70, true);


INSERT INTO public.job VALUES
	('feed e88f57107efc72079a3bb3a9f6b122b44cc846dd8eca09cdebf33cc7b8188a80', '2026-12-25 17:03:39.063868+00', true),
	('reputation [spamhaus]', '2026-12-25 17:03:39.076007+00', true);


INSERT INTO public.list_state VALUES
	(true, '46ab8b1d-d00f-49c9-afa5-7bdc7f0a6516', 3, 3, 1798218234972);


INSERT INTO public.open_case VALUES
	('localhost', 'reported', 0, 1, false, false, '2026-12-25 17:03:56.056068+00'),
	('localhost', 'appealed', 0, 0, true, false, '2026-12-25 17:03:56.232799+00');


INSERT INTO public.report VALUES
	('localhost', 'reported', '34bf3d275da858dd039aac8f2405dfb2f9a37f85d769e03c587fcfe179e6e2de', 'It asks for my password.', '2026-12-25 17:03:56.056068+00'),
	('localhost', 'appealed', 'owner', 'Cleaned.', '2026-12-25 17:03:56.232799+00');


INSERT INTO public.reputation VALUES
	('go.example', 'spamhaus', NULL, 'The list doesn''t have its own test name, so it is ignoring this resolver.', '2026-12-25 17:03:56.42397+00');


INSERT INTO public.rescan VALUES
	('web-risk', 0, '', '', '', 0, 0, '2026-12-25 17:03:34.408907+00', '2026-12-25 17:03:34.408907+00'),
	('lists', 3, 'localhost', 'swept', '', 16, 0, '2026-12-25 17:03:54.992191+00', '2026-12-25 17:03:55.011445+00');


INSERT INTO public.sweep OVERRIDING SYSTEM VALUE VALUES
	(1, 'disable', 'swept.example', NULL, 'Spam', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'localhost', 'swept', '', 16, 1, true),
	(2, 'disable', NULL, 'group:spam', 'Spam', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '', '', '', 0, 0, true);


SELECT pg_catalog.setval('public.audit_id_seq', 11, true);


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


