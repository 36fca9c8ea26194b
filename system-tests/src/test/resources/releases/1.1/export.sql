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

CREATE TABLE public.domain_checklist (
    domain text NOT NULL,
    renewed_by text NOT NULL,
    lapses_on date NOT NULL,
    repoint_by date,
    stays_here boolean NOT NULL,
    points_at_us boolean,
    checked_at timestamp with time zone NOT NULL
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
    id uuid NOT NULL,
    kind text NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    request jsonb NOT NULL,
    result jsonb,
    error text,
    requested_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT job_state_check CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'done'::text, 'failed'::text])))
);


CREATE TABLE public.job_lease (
    name text NOT NULL,
    holder uuid,
    held_until timestamp with time zone NOT NULL,
    done_at timestamp with time zone
);


INSERT INTO public.domain_checklist VALUES
	('go.example', 'The library', '2130-01-01', NULL, true, false, '2026-12-31 16:44:00.293223+00');


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'jobs', 'SQL', 'db/export/V1__jobs.sql', 1007097556, 'waymark_export', '2026-12-31 16:43:13.97814', 39, true),
	(2, '2', 'job lease', 'SQL', 'db/export/V2__job_lease.sql', 1269825452, 'waymark_export', '2026-12-31 16:43:14.153713', 20, true);


INSERT INTO public.job VALUES
	('ef9ea2ef-74a1-4734-b436-d2731f3feecb', 'archive', 'done', 1, '{"format": "table", "listen": "80", "maxRules": null, "accessLog": "/var/log/nginx/waymark.log", "tlsListen": null, "certbotDir": "/etc/letsencrypt", "allowDropped": false, "acmeDirectory": null, "allowPermanent": false}', '{"bytes": 21868, "links": 25, "notes": [], "differences": [{"kind": "stays-closed", "links": 1, "effect": "Shows a notice and no destination, since a password or a click limit can''t be kept."}, {"kind": "never-opens", "links": 1, "effect": "Answers as before its start time, until the archive is written again after it."}, {"kind": "one-destination", "links": 1, "effect": "Every visitor goes to one destination: its rules and its split are not applied."}, {"kind": "path-lost", "links": 1, "effect": "A longer path is an unknown link, and is not passed on."}, {"kind": "no-click-token", "links": 1, "effect": "The destination is given no wm_click, and so can report no conversion."}]}', NULL, '2026-12-31 16:43:59.552904+00', '2026-12-31 16:43:59.991981+00');


ALTER TABLE ONLY public.domain_checklist
    ADD CONSTRAINT domain_checklist_pkey PRIMARY KEY (domain);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.job_lease
    ADD CONSTRAINT job_lease_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (id);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX job_by_kind ON public.job USING btree (kind, requested_at);


