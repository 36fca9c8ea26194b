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


CREATE TABLE public.click_topic (
    only_row boolean DEFAULT true NOT NULL,
    topic_id text,
    generation integer DEFAULT 0 NOT NULL,
    start_offsets bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    end_offsets bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    seen_at bigint DEFAULT 0 NOT NULL,
    counted_until bigint DEFAULT 0 NOT NULL,
    CONSTRAINT click_topic_only_row_check CHECK (only_row)
);


CREATE TABLE public.conversion (
    id uuid NOT NULL,
    click uuid NOT NULL,
    clicked_at bigint NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    campaign text NOT NULL COLLATE pg_catalog."C",
    route text NOT NULL,
    name text NOT NULL,
    currency text,
    amount numeric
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


CREATE TABLE public.erased_link (
    erasure_id uuid NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.erasure (
    id uuid NOT NULL,
    passes integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    until_at bigint,
    after_at bigint DEFAULT '-1'::integer NOT NULL,
    after_id uuid DEFAULT gen_random_uuid() NOT NULL,
    clicks bigint DEFAULT 0 NOT NULL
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


CREATE TABLE public.former_owner (
    workspace text NOT NULL COLLATE pg_catalog."C"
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


CREATE TABLE public.hourly_route (
    subject bigint NOT NULL,
    clicks bigint NOT NULL,
    hour integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    country text NOT NULL COLLATE pg_catalog."C",
    city text NOT NULL COLLATE pg_catalog."C",
    device text NOT NULL COLLATE pg_catalog."C",
    browser text NOT NULL COLLATE pg_catalog."C",
    os text NOT NULL COLLATE pg_catalog."C",
    referrer text NOT NULL COLLATE pg_catalog."C",
    route text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='90');


CREATE TABLE public.imported_today (
    workspace text NOT NULL COLLATE pg_catalog."C",
    day integer NOT NULL,
    visits bigint NOT NULL
);


CREATE TABLE public.imported_visit (
    id uuid NOT NULL
);


CREATE TABLE public.job_lease (
    name text NOT NULL,
    holder uuid,
    held_until timestamp with time zone NOT NULL,
    done_at timestamp with time zone
);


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
    campaign text NOT NULL COLLATE pg_catalog."C",
    imported bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='90');


CREATE TABLE public.listing_extent (
    workspace text NOT NULL COLLATE pg_catalog."C",
    newest bigint NOT NULL,
    dropped bigint DEFAULT 0 NOT NULL
);


CREATE TABLE public.log_line (
    id uuid NOT NULL,
    at bigint NOT NULL
);


CREATE TABLE public.moved_link (
    version bigint NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.not_found (
    domain text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    visits bigint NOT NULL,
    last_at bigint NOT NULL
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
    visits bytea NOT NULL,
    "position" bigint,
    workspace text COLLATE pg_catalog."C",
    keys integer[],
    erased integer[]
);
ALTER TABLE ONLY public.raw_batch ALTER COLUMN texts SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.raw_batch ALTER COLUMN visits SET STORAGE EXTERNAL;
ALTER TABLE ONLY public.raw_batch ALTER COLUMN keys SET STORAGE EXTERNAL;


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


CREATE TABLE public.stale_day (
    subject bigint NOT NULL,
    day integer NOT NULL,
    noted_at timestamp with time zone DEFAULT now() NOT NULL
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


INSERT INTO public.click_topic VALUES
	(true, 'Rjw5EZLdTN-o3alwaXFyjQ', 0, '{0,0,0,0,0,0}', '{0,2,9,0,0,0}', 1798735449441, 1798735449441);


INSERT INTO public.conversion VALUES
	('e219f9c9-f0e4-0ca9-3a75-d814debf9784', '8f38de08-d218-8625-d995-5a7d326e10c3', 1798735421187, 'group:team', 'localhost', 'shop', '', 'default', 'purchase', 'EUR', 19.9);


INSERT INTO public.daily VALUES
	(1, 2, 1798735411487, 1798735412319, 20818, false, '\x2f3d96ed5f0747df', '{"people":{"16":2},"machines":{"16":1},"values":{"KIND":{"person":0,"script":1},"COUNTRY":{"DE":1,"unknown":1},"CITY":{"unknown":2},"DEVICE":{"desktop":2,"unknown":0},"BROWSER":{"Firefox":2,"unknown":0},"OS":{"Linux":2,"unknown":0},"REFERRER":{"direct":1,"news.example":1}}}'),
	(3, 1, 1798735412478, 1798735412478, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(6, 1, 1798735412478, 1798735412478, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(101, 1, 1798735419962, 1798735419962, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(102, 1, 1798735420740, 1798735420740, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(104, 1, 1798735421187, 1798735421187, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(102, 0, NULL, NULL, 19783, false, '\x', '{"people":{},"machines":{"12":1},"values":{"KIND":{"script":1},"COUNTRY":{"unknown":0},"CITY":{"unknown":0},"DEVICE":{"unknown":0},"BROWSER":{"unknown":0},"OS":{"unknown":0},"REFERRER":{"direct":0}}}'),
	(2, 0, NULL, NULL, 19783, false, '\x', '{"people":{},"machines":{"12":1},"values":{"KIND":{"script":1},"COUNTRY":{"unknown":0},"CITY":{"unknown":0},"DEVICE":{"unknown":0},"BROWSER":{"unknown":0},"OS":{"unknown":0},"REFERRER":{"direct":0}}}'),
	(11, 1, 1798735427292, 1798735427292, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(12, 1, 1798735427292, 1798735427292, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(106, 1, 1798735430042, 1798735430042, 20818, false, '\x5f0747df', '{"people":{"16":1},"machines":{},"values":{"KIND":{"person":0},"COUNTRY":{"unknown":1},"CITY":{"unknown":1},"DEVICE":{"desktop":1},"BROWSER":{"Firefox":1},"OS":{"Linux":1},"REFERRER":{"direct":1}}}'),
	(2, 6, 1798735411487, 1798735430042, 20818, false, '\x2f3d96ed5f0747df', '{"people":{"16":6},"machines":{"16":1},"values":{"KIND":{"person":0,"script":1},"COUNTRY":{"DE":1,"unknown":5},"CITY":{"unknown":6},"DEVICE":{"desktop":6,"unknown":0},"BROWSER":{"Firefox":6,"unknown":0},"OS":{"Linux":6,"unknown":0},"REFERRER":{"direct":5,"news.example":1}}}');


INSERT INTO public.erased_link VALUES
	('ce2c6085-ca3f-4932-b8c8-fc4a0f58e3bf', 'localhost', 'erased');


INSERT INTO public.erasure VALUES
	('ce2c6085-ca3f-4932-b8c8-fc4a0f58e3bf', 1, '2027-01-03 16:43:52.133417+00', NULL, -1, 'cff7c012-7f82-4958-b001-20fc21f9f453', 1);


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'clicks', 'SQL', 'db/analytics/V1__clicks.sql', 511158717, 'waymark_analytics', '2026-12-31 16:43:13.633553', 163, true),
	(2, '2', 'click topic', 'SQL', 'db/analytics/V2__click_topic.sql', -45658228, 'waymark_analytics', '2026-12-31 16:43:13.954555', 23, true),
	(3, '3', 'job lease', 'SQL', 'db/analytics/V3__job_lease.sql', 1269825452, 'waymark_analytics', '2026-12-31 16:43:14.030352', 26, true),
	(4, '4', 'transfers and erasures', 'SQL', 'db/analytics/V4__transfers_and_erasures.sql', 750794218, 'waymark_analytics', '2026-12-31 16:43:14.092186', 38, true),
	(5, '5', 'routes', 'SQL', 'db/analytics/V5__routes.sql', 1327741494, 'waymark_analytics', '2026-12-31 16:43:14.160935', 16, true),
	(6, '6', 'clicks out', 'SQL', 'db/analytics/V6__clicks_out.sql', -1135634404, 'waymark_analytics', '2026-12-31 16:43:14.210623', 52, true),
	(7, '7', 'imported visits', 'SQL', 'db/analytics/V7__imported_visits.sql', 1238562484, 'waymark_analytics', '2026-12-31 16:43:14.280675', 19, true);


INSERT INTO public.former_owner VALUES
	('group:team');


INSERT INTO public.gap VALUES
	(499648, 'UNREADABLE', 1798735411487, 1798735414239),
	(499648, 'LOST', 1798735411487, 1798735412487);


INSERT INTO public.hourly VALUES
	(1, 1, 499648, 'person', 'DE', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(2, 1, 499648, 'person', 'DE', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(1, 1, 499648, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(1, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'news.example'),
	(3, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(2, 1, 499648, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(2, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'news.example'),
	(6, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(101, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(102, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(104, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(102, 1, 474804, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(2, 1, 474804, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct'),
	(11, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(12, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(106, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct'),
	(2, 4, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct');


INSERT INTO public.hourly_route VALUES
	(102, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct', 'english'),
	(2, 1, 499648, 'person', 'unknown', 'unknown', 'desktop', 'Firefox', 'Linux', 'direct', 'english'),
	(102, 1, 474804, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct', '	imported'),
	(2, 1, 474804, 'script', 'unknown', 'unknown', 'unknown', 'unknown', 'unknown', 'direct', '	imported');


INSERT INTO public.imported_today VALUES
	('group:team', 20818, 1);


INSERT INTO public.imported_visit VALUES
	('8ff3c83e-027f-3874-8fc2-547a7b339215');


INSERT INTO public.link_group VALUES
	(6, 'group:team', 'sms', 'localhost'),
	(12, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '', 'localhost'),
	(2, 'group:team', '', 'localhost');


INSERT INTO public.link_total VALUES
	(3, 1, 0, 1798735412478, 1798735412478, false, 'group:team', 'localhost', 'sms1', 'sms', 0),
	(1, 2, 1, 1798735411487, 1798735412319, true, 'group:team', 'localhost', 'spring', '', 0),
	(101, 1, 0, 1798735419962, 1798735419962, false, 'group:team', 'localhost', 'once', '', 0),
	(104, 1, 0, 1798735421187, 1798735421187, false, 'group:team', 'localhost', 'shop', '', 0),
	(102, 1, 1, 1798735420740, 1798735420740, true, 'group:team', 'localhost', 'ruled', '', 1),
	(11, 1, 0, 1798735427292, 1798735427292, false, 'team:525496a2-4323-4876-ba56-d52c23593e7e', 'localhost', 'moved', '', 0),
	(106, 1, 0, 1798735430042, 1798735430042, false, 'group:team', 'localhost', 'erased', '', 0);


INSERT INTO public.listing_extent VALUES
	('', 1798735430526515, 0),
	('group:team', 1798735430526515, 0);


INSERT INTO public.log_line VALUES
	('770ee379-8dde-3b30-8f62-04e1fd7474e9', 1798735411487);


INSERT INTO public.moved_link VALUES
	(2, 'localhost', 'moved', 'team:525496a2-4323-4876-ba56-d52c23593e7e');


INSERT INTO public.not_found VALUES
	('localhost', 'mistyped', 1, 1798735422511);


INSERT INTO public.policy_period VALUES
	(1798735399050, 'EXACT');


INSERT INTO public.raw_batch VALUES
	('f9f4ef14-f540-49b7-a8c9-ddb3498e7640', 1798735411487, 1798735411487, 1, 1, '\x1f8b08000000000000ff2d4f5d0bc2300cfc2b654f0ad225730ed95efd78d177610c19b3ceb2da9476d3e1afb744215cee2ee442ea3a31d4b5e641614c9a559d04e7b5ed99f69e26578eaa7db264c8602d412246647da68f36a64d3712c4e282588993b6d32ce66d712df24af857893948588aa3ea064a33408885e2a0bdbad39cf294a39cf2812cd3dd9edb64074bef9f75536118c9b1ffdf65cee798dd6262179f68be69331011d4000000', '\x1f8b08000000000000ff6360605c74e68fa53c0308e8db4e7b0b66602500ff2d26fa2b000000', 1798735413892395, 'group:team', '{-895679987,0}', NULL),
	('96de82bc-def4-4e70-bb1a-34a31ae1a86c', 1798735412487, 1798735412487, 1, 0, '\x1f8b08000000000000ff8b8e8ed52102c502001d34f24628000000', '\x1f8b08000000000000ff03000000000000000000', NULL, NULL, NULL, NULL),
	('f0d16567-eebb-41f0-917b-6a2c5e3af1a3', 1798735412319, 1798735412319, 1, 1, '\x1f8b08000000000000ff658dc10ac23010447f25e4a4206d526a95f6ae17bd0ba548a86b1b9a6643d2dae0d75b176fb2cbf2861d66ea9a1b6c95e9314cbcd9d53c38af6d47d8799c5d39811a49d291d92111df2175c5b73646a5fb44b0cd4dca8a5db49d238bc7e25ee415f3af52e6ab79cbced00e9866428a75253b690f4f8c297d29ca810f6809673b585cfef9016198d091e717404c9d441696904054a333c09be60390dc9a65dd000000', '\x1f8b08000000000000ff6360605c74e68f4d3c0308c4b3bbdf0733b01200369382042b000000', 1798735415279797, 'group:team', '{-895679987,0}', NULL),
	('3cd02c27-f0dc-4fda-89ff-4fc490e6ee03', 1798735412392, 1798735412392, 1, 1, '\x1f8b08000000000000ff8b8e56cac94f4eccc9c82f2e518ad589562a2e28cacc4b0733d38bf24b0bac4a521373c15c30616864ae670082605e7269518ebe859e29945b9c5c94590031a6342f3b2fbf3c0fac8a54764a66516a32d0985800f136ebbd9d000000', '\x1f8b08000000000000ff6360605c74e68fcd0a0610d0b8b3c31dccc04a00009668b74f2b000000', 1798735415279798, 'group:team', '{-895679987,0}', NULL),
	('35b4b7a9-836e-411b-b476-42ec6294332f', 1798735412478, 1798735412478, 1, 1, '\x1f8b08000000000000ff658fc10ac2300c865fa5f4a4205b33e694edae17bd0b65c8d8aa1beb9ad26e5a7c7a6bd09324902fc9cf1f2225d7d836ba473ff37a23b99f3c10dc1d2eb69c5533fde65421db25e213d49df13568dda4db44b0d505a062a7c12c81857d712df28ab947097914afd951b523a699001113d86170ea8621a52d5959e53c1ac2c58c069fffdc293fce6849f33520a69b445db46de323f51b2c2a363bd8000000', '\x1f8b08000000000000ff6360605c74e68fcd3f0610886777bf0f66602500be8eceef2b000000', 1798735415279799, 'group:team', '{3534328,114009}', NULL),
	('c3321081-8a5f-4bbc-8acf-160ed637375a', 1798735419962, 1798735419962, 1, 1, '\x1f8b08000000000000ff658f4f0bc2300cc5bf4ad94941d676cc29db5d2f7a17c690d25537569bd23f5afcf4d6e04d12c2ef91c70be9fb4283147a021f8a61d31760a442b83b88b60d4a3c50e2e0d5ae64df427586f7acb5a0db9291d585f38e9c66131349fbe6dad41d71cf96d7d9bc26472517a015e32c372787d9a91b248a5b8cb2ca793088d12c065eff3c2abf04b0e8f90520e34da431c7cafcc5f0018bf04080d5000000', '\x1f8b08000000000000ff6360605c74e64f94150308c4b3bbdf0733b0120030eb8ca02b000000', 1798735421037665, 'group:team', '{3415681,0}', NULL),
	('8eef5f5b-b2c5-4b96-bb79-e42c9cecc73d', 1798735420740, 1798735420740, 1, 1, '\x1f8b08000000000000ff658f410bc2300c85ff4ae94941b676cc29db5d2f7a17ca90b1c5adac36a55d75f8eb9dd19b2484ef91c70b518a1b6c1b33609878bd51dc47031d51ef31ba7282e64e9286cc7689f814a933beb4314dba4d045b5da4acd849db38b3795f5c8bbc62fe51ca7c31afd911da11d34c48b1b46407ede186734a5b8a72e0035ac268478bcf7fee208c133af2fc0288e92651b7c4b6df37c0f6468781d7f51bf5304000e2000000', '\x1f8b08000000000000ff6360605c74e64fac0b0308c4b3bbdf0733701000b7a5c6092d000000', 1798735421037666, 'group:team', '{108873960,0}', NULL),
	('9803865a-ed1e-418c-bb4c-f1877bfb7177', 1798735421187, 1798735421187, 1, 1, '\x1f8b08000000000000ff658fc10ac2300c865fa5eca4206b3be694edae17bd0b65c8d8aa2bed9ad1ae5a7c7a6bd84d12c2f793f027112233d0776604bf64ed4e647e8419e1e920ccf522bb0925165e1c72f60b5457f828633abacf19d9dc386fc845d910493c56f7aa6c887bd5bc4cc35b7296bd065a30ce527272524e3e2052eca2d52c9d078b18acb6f0fee7417abdacb7ad06388f3b918664dba72fda2fc7e77dd9d5000000', '\x1f8b08000000000000ff6360605c74e64f3c330308c4b3bbdf0733b012008e6f4d532b000000', 1798735421431872, 'group:team', '{3529462,0}', NULL),
	('1fda04b2-0fdf-427c-9a0e-c5cd1d09ef10', 1798735422511, 1798735422511, 1, 0, '\x1f8b08000000000000ff8b8e8ed52102c502001d34f24628000000', '\x1f8b08000000000000ff03000000000000000000', NULL, NULL, NULL, NULL),
	('761535cb-61fb-4b27-a708-0d8f416e5f87', 1798735427292, 1798735427292, 1, 1, '\x1f8b08000000000000ff658f410bc2300c85ff4ad94941b676cc29db5d2f7a17ca90d15557d635a55d67f1d75b83374908df238f17c279a641f47a04bf64dd8e6733ac72407a3a08b659643fa3c4c1ca434ebf85ea0a6fa5755fec734a3637c65a72512644128ff5bdae5ae2d68655c9bc25672926284aca686a464ecac907c402b71865a5f3601083990cbcfe79907e5ac0a2e717808c379186142bd21bdd07456f4153d6000000', '\x1f8b08000000000000ff6360605c74e64fd91d0610886777bf0f6660250098121a522b000000', 1798735427467428, 'group:team', '{104087219,0}', NULL),
	('cff7c012-7f82-4958-b001-20fc21f9f453', 1798735430042, 1798735430042, 1, 0, '\x1f8b08000000000000ff8b8e8ed52102c502001d34f24628000000', '\x1f8b08000000000000ff03000000000000000000', 1798735430526515, 'group:team', '{-1295138178,0}', '{0}');


INSERT INTO public.raw_horizon VALUES
	(true, 243475200000);


INSERT INTO public.recount VALUES
	('1dd0025e-5afb-40f5-b132-6b776484eda1', 1798728212487, 1798735412487, 'done', false, 1798735412478, '35b4b7a9-836e-411b-b476-42ec6294332f', 4, 0);


INSERT INTO public.set_aside VALUES
	(1, 1, 1798735414239, 'The record is not a click batch of format 1.');


INSERT INTO public.visitor_salt VALUES
	(20818, '\x7151b9426f9eaf255d05b6800ca82051', 1798768800000);


SELECT pg_catalog.setval('public.subject_id', 200, true);


ALTER TABLE ONLY public.campaign_news
    ADD CONSTRAINT campaign_news_pkey PRIMARY KEY (workspace, campaign, last_position);


ALTER TABLE ONLY public.campaign
    ADD CONSTRAINT campaign_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.click_topic
    ADD CONSTRAINT click_topic_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.conversion
    ADD CONSTRAINT conversion_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.daily
    ADD CONSTRAINT daily_pkey PRIMARY KEY (subject, day);


ALTER TABLE ONLY public.erased_link
    ADD CONSTRAINT erased_link_pkey PRIMARY KEY (erasure_id, domain, code);


ALTER TABLE ONLY public.erasure
    ADD CONSTRAINT erasure_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


ALTER TABLE ONLY public.former_owner
    ADD CONSTRAINT former_owner_pkey PRIMARY KEY (workspace);


ALTER TABLE ONLY public.gap
    ADD CONSTRAINT gap_pkey PRIMARY KEY (hour, reason);


ALTER TABLE ONLY public.hourly
    ADD CONSTRAINT hourly_pkey PRIMARY KEY (subject, hour, kind, country, city, device, browser, os, referrer);


ALTER TABLE ONLY public.hourly_route
    ADD CONSTRAINT hourly_route_pkey PRIMARY KEY (subject, hour, kind, country, city, device, browser, os, referrer, route);


ALTER TABLE ONLY public.imported_today
    ADD CONSTRAINT imported_today_pkey PRIMARY KEY (workspace);


ALTER TABLE ONLY public.imported_visit
    ADD CONSTRAINT imported_visit_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.job_lease
    ADD CONSTRAINT job_lease_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.link_group
    ADD CONSTRAINT link_group_pkey PRIMARY KEY (workspace, campaign, domain);


ALTER TABLE ONLY public.link_total
    ADD CONSTRAINT link_total_pkey PRIMARY KEY (workspace, domain, code);


ALTER TABLE ONLY public.listing_extent
    ADD CONSTRAINT listing_extent_pkey PRIMARY KEY (workspace);


ALTER TABLE ONLY public.log_line
    ADD CONSTRAINT log_line_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.moved_link
    ADD CONSTRAINT moved_link_pkey PRIMARY KEY (domain, code);


ALTER TABLE ONLY public.not_found
    ADD CONSTRAINT not_found_pkey PRIMARY KEY (domain, path);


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


ALTER TABLE ONLY public.stale_day
    ADD CONSTRAINT stale_day_pkey PRIMARY KEY (subject, day);


ALTER TABLE ONLY public.visitor_salt
    ADD CONSTRAINT visitor_salt_pkey PRIMARY KEY (day);


CREATE INDEX conversion_by_link ON public.conversion USING btree (workspace, domain, code, clicked_at);


CREATE INDEX conversion_by_workspace ON public.conversion USING btree (workspace, clicked_at);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX log_line_by_time ON public.log_line USING btree (at);


CREATE UNIQUE INDEX one_recount_at_a_time ON public.recount USING btree (state) WHERE (state = 'running'::text);


CREATE INDEX raw_batch_by_time ON public.raw_batch USING btree (last_at, id);


CREATE INDEX raw_batch_by_workspace ON public.raw_batch USING btree (workspace, "position") WHERE ("position" IS NOT NULL);


CREATE INDEX raw_batch_to_list ON public.raw_batch USING btree (last_at, id) WHERE (("position" IS NULL) AND (size > 0));


