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

CREATE TABLE public.campaign (
    workspace text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    links_clicked bigint NOT NULL,
    last_position bigint NOT NULL
);


CREATE TABLE public.campaign_news (
    workspace text NOT NULL COLLATE pg_catalog."C",
    campaign text NOT NULL COLLATE pg_catalog."C",
    last_position bigint NOT NULL,
    domains text[] NOT NULL COLLATE pg_catalog."C",
    codes text[] NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.daily (
    subject bigint NOT NULL,
    clicks bigint NOT NULL,
    first_click bigint,
    last_click bigint,
    day integer NOT NULL,
    sampled boolean NOT NULL,
    visitors bytea NOT NULL,
    digest text NOT NULL
)
WITH (fillfactor='90');
ALTER TABLE ONLY public.daily ALTER COLUMN visitors SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.daily ALTER COLUMN digest SET STORAGE EXTERNAL;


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


CREATE TABLE public.gap (
    hour integer NOT NULL,
    reason text NOT NULL,
    from_at bigint NOT NULL,
    to_at bigint NOT NULL
);


CREATE TABLE public.hourly (
    subject bigint NOT NULL,
    clicks bigint NOT NULL,
    hour integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    country text NOT NULL COLLATE pg_catalog."C",
    city text NOT NULL COLLATE pg_catalog."C",
    device text NOT NULL COLLATE pg_catalog."C",
    browser text NOT NULL COLLATE pg_catalog."C",
    os text NOT NULL COLLATE pg_catalog."C",
    referrer text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');


CREATE SEQUENCE public.subject_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 100;


CREATE TABLE public.link_group (
    id bigint DEFAULT nextval('public.subject_id'::regclass) NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    campaign text NOT NULL COLLATE pg_catalog."C",
    domain text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.link_total (
    id bigint DEFAULT nextval('public.subject_id'::regclass) NOT NULL,
    clicks bigint NOT NULL,
    automated bigint NOT NULL,
    first_click bigint,
    last_click bigint,
    was_clicked boolean DEFAULT false NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    campaign text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');


CREATE TABLE public.log_line (
    id uuid NOT NULL,
    at bigint NOT NULL
);


CREATE TABLE public.policy_period (
    since bigint NOT NULL,
    click_stats text NOT NULL
);


CREATE TABLE public.raw_batch (
    id uuid NOT NULL,
    first_at bigint NOT NULL,
    last_at bigint NOT NULL,
    weight integer NOT NULL,
    size integer NOT NULL,
    texts bytea NOT NULL,
    visits bytea NOT NULL
);
ALTER TABLE ONLY public.raw_batch ALTER COLUMN texts SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.raw_batch ALTER COLUMN visits SET STORAGE EXTERNAL;


CREATE TABLE public.raw_horizon (
    only_row boolean DEFAULT true NOT NULL,
    kept_from bigint NOT NULL,
    CONSTRAINT raw_horizon_only_row_check CHECK (only_row)
);


CREATE TABLE public.recount (
    id uuid NOT NULL,
    from_at bigint NOT NULL,
    to_at bigint NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    repairing boolean DEFAULT false NOT NULL,
    after_at bigint NOT NULL,
    after_id uuid NOT NULL,
    clicks_read bigint DEFAULT 0 NOT NULL,
    clicks_changed bigint DEFAULT 0 NOT NULL,
    CONSTRAINT recount_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);


CREATE TABLE public.set_aside (
    kafka_partition integer NOT NULL,
    kafka_offset bigint NOT NULL,
    at bigint NOT NULL,
    cause text NOT NULL
);


CREATE TABLE public.visitor_salt (
    day integer NOT NULL,
    salt bytea NOT NULL,
    discard_at bigint NOT NULL
);


INSERT INTO public.campaign VALUES
	('group:team', 'sms', 1, 1);


INSERT INTO public.campaign_news VALUES
	('group:team', 'sms', 1, '{localhost}', '{sms1}');


INSERT INTO public.daily VALUES
	(1, 2, 1798218230584, 1798218231527, 20812, false, '\xfb66edcc54a5511d', '{"people":{"17":2},"machines":{"17":1},"values":{"KIND":{"person":0,"script":1},"COUNTRY":{"DE":1,"unknown":1},"CITY":{"unknown":2},"DEVICE":{"desktop":2,"unknown":0},"BROWSER":{"Firefox":2,"unknown":0},"OS":{"Linux":2,"unknown":0},"REFERRER":{"direct":1,"news.example":1}}}'),
	(3, 1, 1798218231578, 1798218231578, 20812, false, '\x54a5511d', '{"people":{"17":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(2, 2, 1798218230584, 1798218231527, 20812, false, '\xfb66edcc54a5511d', '{"people":{"17":2},"machines":{"17":1},"values":{"KIND":{"person":0,"script":1},"COUNTRY":{"DE":1,"unknown":1},"CITY":{"unknown":2},"DEVICE":{"desktop":2,"unknown":0},"BROWSER":{"Firefox":2,"unknown":0},"OS":{"Linux":2,"unknown":0},"REFERRER":{"direct":1,"news.example":1}}}'),
	(6, 1, 1798218231578, 1798218231578, 20812, false, '\x54a5511d', '{"people":{"17":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}');


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'clicks', 'SQL', 'db/analytics/V1__clicks.sql', 511158717, 'waymark_analytics', '2026-12-25 17:03:34.212552', 126, true);


INSERT INTO public.gap VALUES
	(499505, 'LOST', 1798218230584, 1798218231584),
	(499505, 'UNREADABLE', 1798218232709, 1798218232709);


INSERT INTO public.hourly VALUES
	(1, 1, 499505, 'person', 'DE', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(2, 1, 499505, 'person', 'DE', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(1, 1, 499505, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'news.example'),
	(1, 1, 499505, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(3, 1, 499505, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(2, 1, 499505, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'news.example'),
	(2, 1, 499505, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(6, 1, 499505, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct');


INSERT INTO public.link_group VALUES
	(2, 'group:team', '', 'localhost'),
	(6, 'group:team', 'sms', 'localhost');


INSERT INTO public.link_total VALUES
	(3, 1, 0, 1798218231578, 1798218231578, false, 'group:team', 'localhost', 'sms1', 'sms'),
	(1, 2, 1, 1798218230584, 1798218231527, true, 'group:team', 'localhost', 'spring', '');


INSERT INTO public.log_line VALUES
	('4661106c-b1bc-3a3a-9b8e-78d866b509e1', 1798218230584);


INSERT INTO public.policy_period VALUES
	(1798218217339, 'EXACT');


INSERT INTO public.raw_batch VALUES
	('3b9d5ecd-a6ce-4a10-8337-6b6faaf3ab38', 1798218230584, 1798218230584, 1, 1, '\x1f8b08000000000000ff2d4f5d0bc2300cfc2b654f0ad225730ed95efd78d177610c19b3ceb2da9476d3e1afb744215cee2ee442ea3a31d4b5e641614c9a559d04e7b5ed99f69e26578eaa7db264c8602d412246647da68f36a64d3712c4e282588993b6d32ce66d712df24af857893948588aa3ea064a33408885e2a0bdbad39cf294a39cf2812cd3dd9edb64074bef9f75536118c9b1ffdf65cee798dd6262179f68be69331011d4000000', '\x1f8b08000000000000ff6360605cb44e63b5050308fc4e7b7b06ccc04a0000eec5fca22b000000'),
	('50877064-74c3-408c-ae8b-2c368d7228ec', 1798218231584, 1798218231584, 1, 0, '\x1f8b08000000000000ff8b8e8ed52102c502001d34f24628000000', '\x1f8b08000000000000ff03000000000000000000'),
	('8bf84bf7-a63e-454d-abba-faff81fde655', 1798218231578, 1798218231637, 1, 1, '\x1f8b08000000000000ff658fc10ac2300c865fa5f4a4205b33e694edae17bd0b65c8d8aa1beb9ad26e5a7c7a6bd09324902fc9cf1f2225d7d836ba473ff37a23b99f3c10dc1d2eb69c5533fde65421db25e213d49df13568dda4db44b0d505a062a7c12c81857d712df28ab947097914afd951b523a699001113d86170ea8621a52d5959e53c1ac2c58c069fffdc293fce6849f33520a69b445db46de323f51b2c2a363bd8000000', '\x1f8b08000000000000ff6360605cb44e63bd140308842c0d940533b012007f5e13b72b000000'),
	('71c6e593-81a8-4277-b808-6ff967061c9b', 1798218231527, 1798218231577, 1, 2, '\x1f8b08000000000000ff5d4e410a833010fc4ac8a9058946ac15bdb797f65e102912531b8cd990982a7d7dd3b407915d96dd996176ea1a4b60ad7c829d7013d5d86a23541fd6de80d3e5c4db319c61d0f448926f85eb0a6f21651b1f488276374a2b7411ca2d6829f27b9e55c8bc4a9a79f11e9d391b204e139af8a6e8240c7fc012071647983923e382789fe0abb9b1a03c6e9911fa17cca941c1ac02bfde3b6e8709b417afd1ff830d1ad26d30c5674bf8d28e5a724f753e19f31f9b0fd930e8401a010000', '\x1f8b08000000000000ff6360605cb44e63dd7306089085d2402a6469a0ac014bf23584080a8b11c803611880f1c1340061878dc756000000');


INSERT INTO public.raw_horizon VALUES
	(true, 242956800000);


INSERT INTO public.recount VALUES
	('24d46150-ded9-4a37-bcf3-d2bb5311e8ac', 1798211031584, 1798218231584, 'done', false, 1798218231637, '8bf84bf7-a63e-454d-abba-faff81fde655', 4, 0);


INSERT INTO public.set_aside VALUES
	(5, 1, 1798218232709, 'The record is not a click batch of format 1.');


INSERT INTO public.visitor_salt VALUES
	(20812, '\x54e35f54a64f59af244db0a7f51e3d8a', 1798250400000);


SELECT pg_catalog.setval('public.subject_id', 100, true);


ALTER TABLE ONLY public.campaign_news
    ADD CONSTRAINT campaign_news_pkey PRIMARY KEY (workspace, campaign, last_position);


ALTER TABLE ONLY public.campaign
    ADD CONSTRAINT campaign_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.daily
    ADD CONSTRAINT daily_pkey PRIMARY KEY (subject, day);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.gap
    ADD CONSTRAINT gap_pkey PRIMARY KEY (hour, reason);


ALTER TABLE ONLY public.hourly
    ADD CONSTRAINT hourly_pkey PRIMARY KEY (subject, hour, kind, country, city, device, browser, os, referrer);


ALTER TABLE ONLY public.link_group
    ADD CONSTRAINT link_group_pkey PRIMARY KEY (workspace, campaign, domain);


ALTER TABLE ONLY public.link_total
    ADD CONSTRAINT link_total_pkey PRIMARY KEY (workspace, domain, code);


ALTER TABLE ONLY public.log_line
    ADD CONSTRAINT log_line_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.policy_period
    ADD CONSTRAINT policy_period_pkey PRIMARY KEY (since);


ALTER TABLE ONLY public.raw_batch
    ADD CONSTRAINT raw_batch_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.raw_horizon
    ADD CONSTRAINT raw_horizon_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.recount
    ADD CONSTRAINT recount_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.set_aside
    ADD CONSTRAINT set_aside_pkey PRIMARY KEY (kafka_partition, kafka_offset);


ALTER TABLE ONLY public.visitor_salt
    ADD CONSTRAINT visitor_salt_pkey PRIMARY KEY (day);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX log_line_by_time ON public.log_line USING btree (at);


CREATE UNIQUE INDEX one_recount_at_a_time ON public.recount USING btree (state) WHERE (state = 'running'::text);


CREATE INDEX raw_batch_by_time ON public.raw_batch USING btree (last_at, id);


