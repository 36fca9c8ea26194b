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

CREATE PROCEDURE public.add_column(IN to_table regclass, IN definition text)
    LANGUAGE plpgsql
    SET lock_timeout TO '100ms'
    AS $$
BEGIN
    FOR attempt IN 1..900 LOOP
        BEGIN
            EXECUTE format('ALTER TABLE %s ADD COLUMN %s', to_table, definition);
            RETURN;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(1);
        END;
    END LOOP;
    RAISE EXCEPTION 'A long transaction has held the table % for 15 minutes. End it, and start the service again.', to_table;
END
$$;


CREATE FUNCTION public.fold_case(value text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (octet_length(value) = length(value)) THEN lower((value COLLATE "C")) ELSE (lower((value COLLATE "und-x-icu")) COLLATE "C") END;


CREATE FUNCTION public.link_tag_keys(workspace text, tags text[]) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT COST 1000
    RETURN ARRAY(SELECT ((link_tag_keys.workspace || chr(10)) || public.fold_case(tag.tag)) FROM unnest(link_tag_keys.tags) tag(tag));


CREATE FUNCTION public.link_text(folded text, url text, title text, tags text[], external_id text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.fold_case(concat_ws(chr(10), folded, url, title, array_to_string(tags, chr(10)), external_id));


CREATE FUNCTION public.link_trigram_query(workspace text, term text) RETURNS tsquery
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    RETURN (SELECT (format('w%s & (long | %s)'::text, hashtext(link_trigram_query.workspace), string_agg((encode(substr(bytes.bytes, start.start, 3), 'hex'::text) || CASE WHEN (length(bytes.bytes) < 3) THEN ':*'::text ELSE ''::text END), ' & '::text)))::tsquery AS format FROM convert_to(public.fold_case(link_trigram_query.term), 'UTF8'::name) bytes(bytes), LATERAL generate_series(1, GREATEST(1, LEAST((length(bytes.bytes) - 2), 200))) start(start));


CREATE FUNCTION public.link_trigrams(workspace text, content text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE STRICT COST 1000
    RETURN array_to_tsvector((('w'::text || hashtext(workspace)) || CASE WHEN (octet_length(content) > 600) THEN ARRAY['long'::text] ELSE ARRAY(SELECT encode(substr(bytes.bytes, generate_series(1, length(bytes.bytes)), 3), 'hex'::text) AS encode FROM convert_to(link_trigrams.content, 'UTF8'::name) bytes(bytes)) END));


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.account (
    id text NOT NULL COLLATE pg_catalog."C",
    username text COLLATE pg_catalog."C",
    password_hash text,
    roles text NOT NULL,
    group_names text NOT NULL,
    verified boolean NOT NULL,
    active boolean NOT NULL,
    trial boolean NOT NULL,
    revision bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    name text,
    email text,
    last_seen_at timestamp with time zone
);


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


CREATE TABLE public.audit_event (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    "position" bigint,
    workspace text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL COLLATE pg_catalog."C",
    actor_name text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL
);


CREATE TABLE public.team (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    made_by text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);


CREATE FUNCTION public.name_of(who text) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN (who ~ '^key:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'::text) THEN COALESCE((SELECT ('API key '::text || api_key.name) FROM public.api_key WHERE (api_key.id = (substr(name_of.who, 5))::uuid)), (SELECT (audit_event.actor_name COLLATE "default") AS actor_name FROM public.audit_event WHERE (audit_event.actor = name_of.who) ORDER BY audit_event.id DESC LIMIT 1)) ELSE COALESCE((SELECT account.name FROM public.account WHERE (account.id = ANY (ARRAY[name_of.who, "substring"(name_of.who, '^user:(.*)'::text)])) LIMIT 1), (SELECT team.name FROM public.team WHERE (team.id = name_of.who))) END;


CREATE TABLE public.account_identity (
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.account_secret (
    hash text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    provider_login text,
    confirmed_at timestamp with time zone,
    next_check_at timestamp with time zone
);


ALTER TABLE public.audit_event ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE SEQUENCE public.audit_position
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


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
    created_at timestamp with time zone NOT NULL,
    grace_days integer DEFAULT 0 NOT NULL,
    forget_at timestamp with time zone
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


CREATE TABLE public.conversion_key (
    only_row boolean DEFAULT true NOT NULL,
    key text NOT NULL,
    CONSTRAINT conversion_key_only_row_check CHECK (only_row)
);


CREATE TABLE public.domain_claim (
    name text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL,
    finding text,
    checked_at timestamp with time zone,
    next_check_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.erasure (
    id uuid NOT NULL,
    kind text NOT NULL,
    asked_by text NOT NULL COLLATE pg_catalog."C",
    account text COLLATE pg_catalog."C",
    links bigint NOT NULL,
    oldest_link timestamp with time zone,
    evidence bigint NOT NULL,
    wiped bigint DEFAULT 0 NOT NULL,
    raw_clicks bigint DEFAULT 0 NOT NULL,
    next_step_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone
);


CREATE TABLE public.erasure_link (
    erasure_id uuid NOT NULL,
    wiped boolean DEFAULT false NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C"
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
    upgrade_finished boolean DEFAULT false NOT NULL,
    CONSTRAINT installation_only_row_check CHECK (only_row),
    CONSTRAINT installation_sunset_stage_check CHECK ((sunset_stage = ANY (ARRAY['active'::text, 'no-new-links'::text, 'read-only'::text, 'archived'::text, 'closed'::text])))
);


CREATE TABLE public.invitation (
    id uuid NOT NULL,
    hash text NOT NULL COLLATE pg_catalog."C",
    team_id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    invited_by text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.job_lease (
    name text NOT NULL,
    holder uuid,
    held_until timestamp with time zone NOT NULL,
    done_at timestamp with time zone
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
    blocks text,
    behaviour text,
    created_by text,
    CONSTRAINT link_disabled_by_check CHECK ((disabled_by = ANY (ARRAY['owner'::text, 'moderator'::text]))),
    CONSTRAINT link_status_check CHECK ((status = ANY (ARRAY['active'::text, 'disabled'::text, 'expired'::text, 'deleted'::text])))
);


CREATE TABLE public.link_click_count (
    used bigint NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C"
);


CREATE TABLE public.link_history (
    version bigint NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    replaced_by text NOT NULL,
    other_urls text
);


CREATE TABLE public.link_job (
    id uuid NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    asked_by text NOT NULL,
    action text NOT NULL,
    request text,
    next_page text,
    state text NOT NULL,
    total bigint NOT NULL,
    processed bigint NOT NULL,
    changed bigint NOT NULL,
    refused bigint NOT NULL,
    detail text,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);


CREATE TABLE public.nested_code (
    domain text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C"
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


CREATE TABLE public.redirect_token (
    only_row boolean DEFAULT true NOT NULL,
    token text NOT NULL,
    CONSTRAINT redirect_token_only_row_check CHECK (only_row)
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
    open_to text,
    apple_app_site_association text,
    asset_links text,
    robots_txt text,
    CONSTRAINT short_domain_status_check CHECK ((status = ANY (ARRAY['verified'::text, 'lapsed'::text, 'releasing'::text])))
);


CREATE TABLE public.stats_share (
    id uuid NOT NULL,
    secret text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C",
    link text COLLATE pg_catalog."C",
    campaign text COLLATE pg_catalog."C",
    title text,
    created_at timestamp with time zone NOT NULL
);


CREATE TABLE public.sunset_date (
    stage text NOT NULL,
    begins_at timestamp with time zone NOT NULL,
    CONSTRAINT sunset_date_stage_check CHECK ((stage = ANY (ARRAY['no-new-links'::text, 'read-only'::text, 'archived'::text, 'closed'::text])))
);


CREATE TABLE public.takedown_evidence (
    domain text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    taken_at timestamp with time zone DEFAULT now() NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    created_by text,
    url text NOT NULL,
    reason text
);


CREATE TABLE public.team_member (
    team_id text NOT NULL COLLATE pg_catalog."C",
    account_id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL
);


CREATE TABLE public.transfer (
    id uuid NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    links text,
    asked_by text NOT NULL COLLATE pg_catalog."C",
    by_operator boolean NOT NULL,
    state text NOT NULL,
    steps bigint NOT NULL,
    next_page text,
    moved bigint NOT NULL,
    refused bigint NOT NULL,
    refusals text NOT NULL,
    unreported text,
    detail text,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT transfer_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text])))
);


CREATE TABLE public.webhook (
    id uuid NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    events text NOT NULL,
    enabled boolean NOT NULL,
    secret text NOT NULL,
    previous_secret text,
    rotated_at timestamp with time zone,
    failing_since timestamp with time zone,
    next_attempt_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL
);


CREATE TABLE public.webhook_cursor (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    feed text NOT NULL,
    next text NOT NULL,
    pending_until text,
    since timestamp with time zone NOT NULL,
    gap_told bigint NOT NULL
);


CREATE TABLE public.webhook_delivery (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    message_id text NOT NULL,
    type text NOT NULL,
    status integer,
    failure text,
    millis bigint NOT NULL
);


CREATE TABLE public.webhook_event (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    "position" bigint,
    workspace text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    links text[] NOT NULL
);


CREATE TABLE public.webhook_event_extent (
    workspace text NOT NULL COLLATE pg_catalog."C",
    newest bigint NOT NULL,
    dropped bigint DEFAULT 0 NOT NULL
);


ALTER TABLE public.webhook_event ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhook_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.workspace (
    id text NOT NULL COLLATE pg_catalog."C",
    daily_link_limit bigint,
    first_link_at timestamp with time zone,
    takedowns integer DEFAULT 0 NOT NULL,
    suspended_at timestamp with time zone
);


INSERT INTO public.account VALUES
	('168caa40-7ca4-4d6c-bbce-b05bd370191f', NULL, NULL, '', '', true, true, false, 0, '2026-12-31 16:43:26.528+00', 'admin', 'admin@waymark.test', '2026-12-31 16:43:26.610236+00'),
	('f682260c-73ba-402b-a4e8-cb2fb5df6ab7', NULL, NULL, '', '', true, true, false, 0, '2026-12-31 16:43:27.509+00', 'user1', 'user1@waymark.test', '2026-12-31 16:43:27.514286+00'),
	('11864990-7ded-42f0-acd7-7d2cdb418980', NULL, NULL, '', 'team', true, true, false, 0, '2026-12-31 16:43:44.552+00', 'user2', 'user2@waymark.test', '2026-12-31 16:43:44.559746+00'),
	('aa1e4f0e-2252-48bf-8f1b-b499e5bd293b', NULL, NULL, '', '', true, true, false, 0, '2026-12-31 16:43:57.918+00', 'user-3a53ac6e9485', 'user-3a53ac6e9485@waymark.test', '2026-12-31 16:43:57.926561+00');


INSERT INTO public.account_identity VALUES
	('http://127.0.0.1:26831/realms/waymark', '168caa40-7ca4-4d6c-bbce-b05bd370191f', '168caa40-7ca4-4d6c-bbce-b05bd370191f'),
	('http://127.0.0.1:26831/realms/waymark', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('http://127.0.0.1:26831/realms/waymark', '11864990-7ded-42f0-acd7-7d2cdb418980', '11864990-7ded-42f0-acd7-7d2cdb418980'),
	('http://127.0.0.1:26831/realms/waymark', 'aa1e4f0e-2252-48bf-8f1b-b499e5bd293b', 'aa1e4f0e-2252-48bf-8f1b-b499e5bd293b');


INSERT INTO public.account_secret VALUES
	('8284c0ad11c4b0aef28ec0ed9d16eaab92d9430f6d6fdc72c5a05ec0cdd18d5f', '11864990-7ded-42f0-acd7-7d2cdb418980', 'PROVIDER_SESSION', '2027-01-07 16:43:44.516+00', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..VE1AUp9lSNUx5EMg.3b_Neur0zax0BfW9ga7vd9FxcUan-RzKO1obsus8Vk0GEUY6JAhcLZbir36_sCR1SYN5G7e0aGjEfd_pXx5Pe_qgNOzkiY3H2DThH6opi4CA_XCFpRng_k-D2ATqRktFzc8sTPO0TLNI-OUL3kAzHe5b9JHhnubZT2neZ3kEP1UBNnCIhNF9ajf4meEwmgpAIDex58iZ4JpOaXIEcYEWQf41DjbCUvcF8IixHOwlSavWtMljS183tgmxDr71oth48beHJWIyr_fGjk4ACcewDUt2rAVkKZx8cyK_K2RC-KvrBBb308f4Vp-RVPJzFfuBoO2AHSM4RqHEK-93YfHbEdOVWY7oHqH5evQH0VBCwrh7On6Ik8ZoZGOon62b0GbQQslaxmNv79HHC6mzYaxbdEoVAPT3s_h69i6paViyK87uIQaAHxDov0ogZn3eByQiOrVRyQVAtXMhuskaUQDg2YKQyuWQG1z26m9l-toeJsFin0_o6q1vI28qjjB_cM1yvXuttBXxUK8aTAY41J7VXHICatyJEnyDWQep8LtLh9EVi1lIehG0zCeifBPQhaReQ0EmYwe-cDV00gxsWLYpb3viH7DxmSC3AzmYU8g88VRJriLr80T6D0-1on-8tAeRkK8ex93aLl4SOU620hA-P-PY9UqwkAwrl-a0L4HuMdfV9hcfT2FBwGljRa73-XP6hNPXP11RBQLUlCQ-LEblHOFI8h6Jjopp-e6f3Ie9tZgTCBnhxpXElV7WKaK0KVqHcdJUBTFbiik8q7iMlyqUpNPa8xRMFbjawElM9eyoCUgn_A1Ye_P0YnfO_KMrCg9bKGrWxbPW1anlto2ZO_Kqv7zg41k3kP2xinsDnrPTlFx2Abp_bekRNXGrhDd0vgAoghIsWeDFuLWVIWhn5tKtZNLUE07G_sZmpIJMRzcsSg5pKxwA7N2KlEo_VcBZm8CXqOiHXw_nFZil0UjbfPe2bRcLf7hqbeYh3IMRr13X9VDF5ADKPR8FKUTKryuwGuzdKUn1S722BexNzpS--BnXwniSkF18feEBZ2Aah1-eaHT8o0ZwdxWPYPlN6xYrRNEZHGmUQNAwEHBQmDFB18Y6Ak3Kvlqaoj-770pMuRtug6lpAmYj4FFxzBWBSJO2pccG-qRrlVKj6LS4jq7TDHu2a4CCCtONWykiaxDRS-Uc4nBDIb0eYFmXktqSd9mTzfmE9ojsNYI-EG6kmFn8UW0uJVLBZgby6l00nJvHMAJKAx8UwEj6akx0-W6AZLcbNnmeONJOTwUraXE_g5xoYF3r3OFEduGSVhZl5UFTjt7absAHNTeVXCcAkQj1DlEYSYc4HNl8VOHYvwXy2BSx0OOweCL9Y1FpyCOylFrjszDun2Nt1zJmVwrtA2iwCXmpCrJTpWWE2lY0hALZ0fY3FBqzpOY_J6hGv02_88gPB7bz9G9_w83hilQD3z1f-zEHX_W1qUCt1-0m2M3yDUwJo7vvvVfINYjkKY3NEhRJ6tic1I_uUiLczF-MNYyYxEhvUumFXGdSuBH61KFYElgkPsS2TTfw0GYh2x3cqJZmnzVWi1WJ_i7A4I6trKdWkfOuBe47Z3sCACfXbsRodE2SMO3uz9rFT8ro9rhhWZNfKgZcsftK2ItYBMNcS24bgDtwNztHfPOKmFpL9R5zvLQjzwE7i4Djg5ku2VPdNB1oCKsVNlZNQmzQQaPO5TGQPEYV6SxxIAGVGJqn0ODfNSYTsulKagHaHqdmVkyJX7sAzEvayBtidMlNf7JNRwojN8Oe0oaILEy_KJ3QpCLxV2KqARZvRUA11CSBkVAXTShhM2jXWNnQHKcLGX0pIZMAUbQWnWlnAy_lQENVHloUKEvdOgAhd3vQpIDCB1hrOayyORf8u5e4_IeeKXIDWQGSh_La0T9iICUpnO92Ge5IVvKsi022PQ8io1-kSrcz1UavlMMXIFH-Ag7Ywmtb14GIkSs0WeUdjYBMcQLhoBBtwBfQt3MFcYAYBYTdEYuo8GSlJrvS7kaD7zIPwZNiaJo52PmaeMqVql5sEG4mB1FiZNgtyGIHyjkRLbJvv5nqdsJoCIYvZ_V_aPxhGtR1hyhdNrbnsvqJMa1rr48XyIhs1fdzXI2zh8_3diqTTUueZrkUW1DTNddZPRjJrUNf6opzdxfnykvrXl2v2huAmMQSI6_up1Ykhl-btJuOOsSzfAu20LOz9o_tftRNv9xlyxhCfIMSpPlU4c8nP1Z9LA-FDLp_FgKmi3DfGqhNN1s_FwM-14HJUNtHbqtyFN3MOPZYWRehoQfSr-NmEXWFyZgHFFERfvYmIFySRjM6la66KeVgFx0DJypPk1rdfT1tTi2A106GtAj0MH6zOu8yTQlMfZXeAOR08O9rmv5KaBahDJh2pZN9h_Ykyprx2u6Lsy2p5xWkkgsoPClTxKQ1Y5CTFGLJ-HIfjnwiR-cLSMglYhWzPuOg-1j_QMFyXv_440f6hQ7lrB-MOcquwtzZNBmmd-uxIRE50Zcyx29lV793ejtP1kgbMzqkqxCrpwEWZ8W-SzVqDrpzb8HHXSMJXsM3Tbl31-c5DCJJ4GPbNVk3UbT1su0X7Hkur3XGqzrHpZ12QEiV_wOK8aBLcaRydmq_Zehwl50S-i2VLc25DftO0GgEYhJIwhVPSiqSXat5q2OTC2FS7shpMOasBFO7djPbKtA6krC5PD1vNHKfs7tGkWYzSr8yNUdqt7f0NC0WxcjyvdnDLMx1bc8jpFfWnL-5qkDnPFqJg816u6-CBehE6Qbfazv3B6YgtzBUiqkT10eYVp-8L9lMIsvoc__LIlhWpEnGuF6UjichXyuQxjL9bt-1z6nWIsC1pP2zAOanGWtk7wbP1DIfYjufllDUpIjxi9SHeX41Yd0u2Uo1sdrWc5StfaPVKsLNLx20bcGzvA4mrULKG8c3I8NV73mOnPJAQHVuY-0Cqrg_QGVkOlbfIjmc3v4cPIgurHFixxwsaegATXproVwN6Oq4fR8BPO1o0loyep0D71Jwo5yMbdDzlrRBzQXuchHkCvV6oU3HlwpHMJ36HjjqNgTX8ZGoFBpfRfSCSiaqdKDfqF7GRSARSszR1tVDqd_tefCjmvtaX7kLi9ko8TDhLhCLxGtlFFb8Cfjot0tR-9gL_a9Um44_szWGb2rjcd_AQJO6x0RcxnfTmg-XbM4wsxgL8scg97bT8tWg3EDRvsSOOfqJF9M9THjt5bTvBeMfphG4OcK78RR_icjvze1wsdKWcMj91popzDAB8CDTsgJrzn7lhBwbpWprnAPiNbCFqhGeeXz_xmiLMFBfR_1lwLZhB-ZSyObq6g_SH52cracm1r7f1mrHd7BE4NL8uL0KTrAljdFIMxyu7g-txaBnrEYA1DA4GXk_7VgeopyW-v-7-dbgubYti_tSa-XFa104k5__QKOgGECA9GD6Ih8J1JrOlgvqmhqFnav5pPoyQGhCaJxDqr893OR8YyP87YFsg42KuIx8tSSldQFa9ZWbjg2j4aKVJ3yactGCrfRhkgaC2J08bYdDP8TWxFLY96b4HiEt3GTWFwLm5cm6gjRnWPUHjZDtJnHkvjmMBtKSpGL-YNglDX5_Sckh0-dRXQ2_gBD13ChAxFXWyM9fMH_JuRJ4YJD1iw-iRtEhT-D46qbKN9P-oLN-ZCLEiYiXMiJ_KBR7JcWN0CetOroUHX0GvFivB12RKkdOyXx15AfTiQAv4NayT-6lvx4g9SDRfFggSqYWgdNJWP25b_a651XkSLOzEBVOtbkB7OOriRs4X2fDCA5l6trjfiAGPiu8u7kVuAXm53ymXPpOZuxiN__M_N6nKB1IHb3ZtO4KIVQXe9qtzh9Ik30PVogj2b00k7aexxvkqWLazNZacTOQU98pTFIWv4xEXg313BKaYvKByNkufqgdqb2Wi0Kxr0CSkBkd85HUbuPenGlz-00OcPlCe6KZH6_Ozg4VNaukL7K0lf71dU5eVMmeNrdu_0w5HRG0howPw0BKjXGCaUHZllm49oF22r6-gtg1WXSciFDQpDEZzlSk5teb-9uwWO-gBSh26xMFZxSh_L5znEdbHtDO58lSDgH_0Q2ZVaXRFD5WYbhmG6txWvtFVLyxxAxgy_FwuLD_NcyGUAv86xuF6GEJxOduWkn_xZSQEkM_acN7oowEvsC8j_ZF-6qv6oHrYYYyprkk6X23Y4AXug0G31wmWuVd8nOicOSbyDJIgDqbVOgjpAmt9f7SxyFy4w5PME6HsOBj8WRVxuBjsQwS5x8SpEwxPveJfhFPtH6o8-OOiz3ulj4QJqs3XKkISYgdKflSy073H6L8ViFuzB7m8xaeOH-Xz2KEalYvZSebkqc3nubxkQbdyaw2whukU82YBFJqTQiEiNS94JS_3eaa0kLz2O4WjBbTioMj3PE_3f5Jhz0RnTFZQFfJnb4Xl6V5fUHNGlehr1fmyUtSn63IQWmd6Ew0FnBbbxl2HTnKzdxA5M9pHaYJYjoHAVz1BWjR4i8-oSE_NHH70cU7fdufDdihXU-p2PNxqcUa_u5QAFiFQWEncCqyRBa_q_4DhCptocPNxHxIw_aPT8Mf3s3lT98vpjYcFanfPXWJ-liI_pSmZG8MP3ami_cCvlzbdt5f3wqVvffpGwuJAJoKXU4N9BjLST3HeIJPkb-Fy-e8Yr1vA4jadhXkB6LLKjGdzCPV61FK32IAxv9RgCZh1tQQ7CohJT5aIwlVnKiO_yvcCXSfgbKi-RUaI5zHNifEG_JuUrpjidixFqUyw3VHYct4pyZeT2BWOO_wD6zA5A3nIP5dQAmLRXSGjowxlGtVQ3lfirmE9Vq1o_gzm8HZcRuUWBeaxYX2Xy0iARgwAfZk_L79u2As2U5uSy5PIREV1rvvQ-ppn-R-kqlsGpwQGv39JQ23nNJYuTKnd3guBKYAbNotdP5Oq0OJneaMIEdSwm4BSUOhEhqgYA4PdUAfhPB7.Xppo-zHVR-4fpS0_g12fVQ', '2026-12-31 16:43:44.516258+00', '2026-12-31 16:58:44.516258+00');


INSERT INTO public.api_key VALUES
	('cbc7afe3-52a0-49b3-8215-8c273bc9dd09', 'group:team', 'Sample', '48a373107f5a46f044c714992ab19c9510ad02beb5d71923759f41b45c91b95a', 'wmk_wMSSeN', 'CREATE,READ', 'VERIFIED_EMAIL', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', '2026-12-31 16:43:31.69+00', NULL),
	('3885be2f-4bb5-4474-880c-706f13c3ed67', 'team:525496a2-4323-4876-ba56-d52c23593e7e', 'Sales', 'bf475d5824fde641d7a72547858ec469cfdfd8dba8d2b86416741b04eba9d475', 'wmk_IMm1mV', 'READ', 'VERIFIED_EMAIL', '11864990-7ded-42f0-acd7-7d2cdb418980', '2026-12-31 16:43:49.489+00', NULL);


INSERT INTO public.audit_event OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 16:43:26.659291+00', NULL, 'user:168caa40-7ca4-4d6c-bbce-b05bd370191f', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'domain.added', 'go.example', 'shared'),
	(2, '2026-12-31 16:43:27.138891+00', NULL, '', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'domain.changed', 'go.example', 'homeUrl'),
	(3, '2026-12-31 16:43:27.545523+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'domain.claimed', 'claimed.example', ''),
	(4, '2026-12-31 16:43:27.700038+00', NULL, 'group:team', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'workspace.limit-set', 'group:team', '5000 links a day'),
	(5, '2026-12-31 16:43:27.956582+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/spring', ''),
	(6, '2026-12-31 16:43:28.249812+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.changed', 'localhost/spring', 'url, behaviour'),
	(7, '2026-12-31 16:43:28.492603+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'go.example/Größe', ''),
	(8, '2026-12-31 16:43:28.651856+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/R71jtbC', ''),
	(9, '2026-12-31 16:43:28.767244+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/paused', ''),
	(10, '2026-12-31 16:43:28.874326+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/deleted', ''),
	(11, '2026-12-31 16:43:29.025813+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/reported', ''),
	(12, '2026-12-31 16:43:29.137505+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/appealed', ''),
	(13, '2026-12-31 16:43:29.212207+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/cleared', ''),
	(14, '2026-12-31 16:43:29.271208+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/listed', ''),
	(15, '2026-12-31 16:43:29.40301+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/swept', ''),
	(16, '2026-12-31 16:43:29.488962+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.disabled', 'localhost/paused', ''),
	(17, '2026-12-31 16:43:29.617147+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.deleted', 'localhost/deleted', ''),
	(18, '2026-12-31 16:43:29.753756+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'links.created', 'sms', '2 links'),
	(19, '2026-12-31 16:43:29.978786+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'campaign.enable', 'sms', '2 links'),
	(20, '2026-12-31 16:43:31.533196+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'links.created', '', '3 links'),
	(21, '2026-12-31 16:43:31.693711+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'key.created', 'key:cbc7afe3-52a0-49b3-8215-8c273bc9dd09', 'Sample (create,read)'),
	(22, '2026-12-31 16:43:31.873506+00', NULL, 'anonymous', 'anonymous', 'anonymous', 'link.created', 'localhost/nobodys', ''),
	(23, '2026-12-31 16:43:36.402303+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'webhook.created', 'webhook:bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '127.0.0.1'),
	(24, '2026-12-31 16:43:37.29621+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/guarded', ''),
	(25, '2026-12-31 16:43:37.399772+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/soon', ''),
	(26, '2026-12-31 16:43:37.563476+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/once', ''),
	(27, '2026-12-31 16:43:37.777711+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/help/docs', ''),
	(28, '2026-12-31 16:43:37.981915+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/shop', ''),
	(29, '2026-12-31 16:43:38.3521+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/ruled', ''),
	(30, '2026-12-31 16:43:38.738294+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link-job.edit', 'job:9cb2f08c-a35e-4407-8920-d6a6806303ff', '1 links'),
	(31, '2026-12-31 16:43:39.539446+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'webhook.disabled', 'webhook:bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '127.0.0.1'),
	(32, '2026-12-31 16:43:40.466513+00', NULL, 'group:team', 'click-limit', 'click-limit', 'link.changed', 'localhost/once', 'behaviour'),
	(33, '2026-12-31 16:43:43.072845+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'share.created', 'localhost/shop', ''),
	(34, '2026-12-31 16:43:46.611777+00', NULL, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '11864990-7ded-42f0-acd7-7d2cdb418980', 'user2', 'team.created', 'team:525496a2-4323-4876-ba56-d52c23593e7e', ''),
	(35, '2026-12-31 16:43:47.130923+00', NULL, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '11864990-7ded-42f0-acd7-7d2cdb418980', 'user2', 'invitation.created', '97809bd1-7831-4cfd-ba47-53ff1e3510ca', 'viewer'),
	(36, '2026-12-31 16:43:47.249834+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/moved', ''),
	(37, '2026-12-31 16:43:47.951798+00', NULL, 'group:team', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'transfer.started', 'e6815b33-ebea-4a5e-9706-08b9e8963132', '1 of group:team to team:525496a2-4323-4876-ba56-d52c23593e7e'),
	(38, '2026-12-31 16:43:47.951798+00', NULL, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'transfer.started', 'e6815b33-ebea-4a5e-9706-08b9e8963132', '1 of group:team to team:525496a2-4323-4876-ba56-d52c23593e7e'),
	(39, '2026-12-31 16:43:48.044667+00', NULL, 'group:team', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'link.moved-out', 'localhost/moved', 'to team:525496a2-4323-4876-ba56-d52c23593e7e'),
	(40, '2026-12-31 16:43:48.044667+00', NULL, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'link.moved-in', 'localhost/moved', 'from group:team'),
	(41, '2026-12-31 16:43:49.496326+00', NULL, 'team:525496a2-4323-4876-ba56-d52c23593e7e', '11864990-7ded-42f0-acd7-7d2cdb418980', 'user2', 'key.created', 'key:3885be2f-4bb5-4474-880c-706f13c3ed67', 'Sales (read)'),
	(42, '2026-12-31 16:43:49.835947+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/erased', ''),
	(43, '2026-12-31 16:43:51.355105+00', NULL, '', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'erasure.started', 'ce2c6085-ca3f-4932-b8c8-fc4a0f58e3bf', '1 links, by externalId'),
	(44, '2026-12-31 16:43:51.585079+00', NULL, 'group:team', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'link.deleted', 'localhost/erased', ''),
	(45, '2026-12-31 16:43:55.730764+00', NULL, 'group:team', 'moderator', 'moderator', 'link.taken-down', 'localhost/listed', ''),
	(46, '2026-12-31 16:43:56.372717+00', NULL, 'group:team', 'moderator', 'moderator', 'link.taken-down', 'localhost/swept', ''),
	(47, '2026-12-31 16:43:57.941908+00', NULL, 'group:spam', 'aa1e4f0e-2252-48bf-8f1b-b499e5bd293b', 'user-3a53ac6e9485', 'link.created', 'localhost/40plBRK', ''),
	(48, '2026-12-31 16:43:58.007524+00', NULL, 'group:spam', 'moderator', 'moderator', 'workspace.suspended', 'group:spam', ''),
	(49, '2026-12-31 16:43:58.117639+00', NULL, 'group:spam', 'moderator', 'moderator', 'link.taken-down', 'localhost/40plBRK', ''),
	(50, '2026-12-31 16:43:58.598455+00', NULL, 'group:team', 'moderator', 'moderator', 'link.taken-down', 'localhost/appealed', ''),
	(51, '2026-12-31 16:44:00.186372+00', NULL, '', '168caa40-7ca4-4d6c-bbce-b05bd370191f', 'admin', 'sunset.announced', 'sunset', 'active'),
	(52, '2026-12-31 16:44:13.970086+00', NULL, 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'user1', 'link.created', 'localhost/unsent', '');


INSERT INTO public.blocklist_snapshot VALUES
	(true, 1798735435740, '2026-12-31 16:43:55.740323+00', '\x57424c01aabde26d4cd503aa000000020000000107ccb1463d5838a072085fa99bfe66e407ccb1581390860c1663154d');


INSERT INTO public.campaign VALUES
	('group:team', 'sms', 2, '2026-12-31 16:43:29.746402+00', 0, NULL);


INSERT INTO public.campaign_job VALUES
	('84dd6383-5200-45a2-9057-1f314a5aad4f', 'group:team', 'sms', 'enable', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'done', 2, 2, 0, NULL, NULL, '2026-12-31 16:43:30.25245+00', '2026-12-31 16:43:29.935918+00', '2026-12-31 16:43:30.25245+00');


INSERT INTO public.code_pool OVERRIDING SYSTEM VALUE VALUES
	(1, 'ohWrcc3'),
	(2, '3qXIF5F'),
	(3, 'Wt0wLCD');


INSERT INTO public.conversion_key VALUES
	(true, 'c2b44e94-d8df-47c4-bb71-ff4c312a4ae1005818dd-c530-4eb2-a795-7c5899d39190');


INSERT INTO public.domain_claim VALUES
	('claimed.example', 'group:team', '9ab066089dc2aacb107e529cdeebd4645048df7d', NULL, NULL, '2026-12-31 16:44:27.543815+00', '2026-12-31 16:43:27.545523+00');


INSERT INTO public.erasure VALUES
	('ce2c6085-ca3f-4932-b8c8-fc4a0f58e3bf', 'externalId', '168caa40-7ca4-4d6c-bbce-b05bd370191f', NULL, 1, '2026-12-31 16:43:49.791632+00', 0, 1, 1, '2026-12-31 16:43:55.333024+00', '2026-12-31 16:43:51.355105+00', '2026-12-31 16:43:54.333045+00');


INSERT INTO public.flyway_schema_history VALUES
	(1, '1', 'links', 'SQL', 'db/mapping/V1__links.sql', 7068386, 'waymark_create', '2026-12-31 16:42:54.830424', 66, true),
	(2, '2', 'issuing', 'SQL', 'db/mapping/V2__issuing.sql', -614423529, 'waymark_create', '2026-12-31 16:42:54.960185', 54, true),
	(3, '3', 'domains', 'SQL', 'db/mapping/V3__domains.sql', -1707049660, 'waymark_create', '2026-12-31 16:42:55.042327', 28, true),
	(4, '4', 'blocks', 'SQL', 'db/mapping/V4__blocks.sql', 273011734, 'waymark_create', '2026-12-31 16:42:55.111254', 6, true),
	(5, '5', 'search', 'SQL', 'db/mapping/V5__search.sql', -1456198534, 'waymark_create', '2026-12-31 16:42:55.132932', 21, true),
	(6, '6', 'job lease', 'SQL', 'db/mapping/V6__job_lease.sql', 1269825452, 'waymark_create', '2026-12-31 16:42:55.174766', 13, true),
	(7, '7', 'upgrade switch', 'SQL', 'db/mapping/V7__upgrade_switch.sql', -223957184, 'waymark_create', '2026-12-31 16:42:55.207338', 14, true),
	(8, '8', 'behaviour', 'SQL', 'db/mapping/V8__behaviour.sql', -392193017, 'waymark_create', '2026-12-31 16:42:55.24011', 4, true),
	(9, '9', 'accounts', 'SQL', 'db/mapping/V9__accounts.sql', -261771520, 'waymark_create', '2026-12-31 16:42:55.260975', 85, true),
	(10, '10', 'administration', 'SQL', 'db/mapping/V10__administration.sql', 519749140, 'waymark_create', '2026-12-31 16:42:55.37415', 101, true),
	(11, '11', 'link maker', 'SQL', 'db/mapping/V11__link_maker.sql', 1512615931, 'waymark_create', '2026-12-31 16:42:55.503083', 3, true),
	(12, '12', 'open domains', 'SQL', 'db/mapping/V12__open_domains.sql', 1526832666, 'waymark_create', '2026-12-31 16:42:55.515176', 4, true),
	(13, '13', 'links that decide', 'SQL', 'db/mapping/V13__links_that_decide.sql', -51594925, 'waymark_create', '2026-12-31 16:42:55.530073', 15, true),
	(14, '14', 'other destinations', 'SQL', 'db/mapping/V14__other_destinations.sql', -145727841, 'waymark_create', '2026-12-31 16:42:55.554675', 3, true),
	(15, '15', 'domain files', 'SQL', 'db/mapping/V15__domain_files.sql', -1141678322, 'waymark_create', '2026-12-31 16:42:55.568022', 4, true),
	(16, '16', 'clicks out', 'SQL', 'db/mapping/V16__clicks_out.sql', 77073016, 'waymark_create', '2026-12-31 16:42:55.578547', 69, true),
	(17, '17', 'campaign grace', 'SQL', 'db/mapping/V17__campaign_grace.sql', -1563049343, 'waymark_create', '2026-12-31 16:42:55.661046', 7, true);


INSERT INTO public.hashed_link VALUES
	('bcf626afc7253472bd968f3ef2655a0a', 'R71jtbC'),
	('4c5b94f26c0c9ec0698b58461fa1c792', '40plBRK');


INSERT INTO public.heartbeat VALUES
	(true, '2026-12-31 16:44:14.005635+00');


INSERT INTO public.idempotent_request VALUES
	('9300f57661d2799041d6af32619976cb9febca8f29528975d3e61f8c0e391765', 'cb6bfac2bf9dd0b25bc6cf91f7f1cd529edd082f6e17baaa7790d6fdc8955a7b', '2026-12-31 16:43:29.753756+00', '\x5b7b2276616c7565223a7b22646f6d61696e223a226c6f63616c686f7374222c22636f6465223a22736d7331227d7d2c7b2276616c7565223a7b22646f6d61696e223a226c6f63616c686f7374222c22636f6465223a226b786a6d464d35227d7d2c7b2270726f626c656d223a7b2274797065223a2275726e3a7761796d61726b3a70726f626c656d3a696e76616c69642d696e707574222c227469746c65223a2254686520696e707574206973206e6f742076616c6964222c22737461747573223a3432322c2264657461696c223a2275726c3a2054686520736368656d652027646174613a27206973206e6576657220616c6c6f77656420617320612064657374696e6174696f6e2e222c226669656c64223a2275726c222c2276616c756573223a5b2264617461225d2c22726561736f6e223a2275726c2d666f7262696464656e2d736368656d65227d7d5d');


INSERT INTO public.installation VALUES
	(true, 7, 25, false, 'active', true);


INSERT INTO public.invitation VALUES
	('97809bd1-7831-4cfd-ba47-53ff1e3510ca', '6f5f90e7314925eff6495f1dea180d02cfa6f0f036d8ec635738e0f12ada7af6', 'team:525496a2-4323-4876-ba56-d52c23593e7e', 'VIEWER', '11864990-7ded-42f0-acd7-7d2cdb418980', '2027-01-07 16:43:47.126+00');


INSERT INTO public.link VALUES
	('2026-12-31 16:43:27.823418+00', '2026-12-31 16:43:28.251687+00', NULL, NULL, NULL, 2, 0, false, true, false, false, false, 'localhost', 'spring', '', 'spring', 'group:team', 'active', 'https://example.com/second', 'Frühling ✓', '{ads,春}', NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:28.443938+00', '2026-12-31 16:43:28.443938+00', '2130-01-01 00:00:00+00', NULL, NULL, 1, 0, false, false, false, false, false, 'go.example', 'grösse', '', 'Größe', 'group:team', 'active', 'https://example.com/size', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:28.639331+00', '2026-12-31 16:43:28.639331+00', NULL, NULL, NULL, 1, 0, true, false, false, false, false, 'localhost', 'r71jtbc', '', 'R71jtbC', 'group:team', 'active', 'https://example.com/hashed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:28.985505+00', '2026-12-31 16:43:28.985505+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'reported', '', 'reported', 'group:team', 'active', 'https://example.com/reported', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:28.756612+00', '2026-12-31 16:43:29.490312+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'paused', '', 'paused', 'group:team', 'disabled', 'https://example.com/paused', NULL, NULL, NULL, NULL, 'owner', NULL, '[{"kind":"owner"}]', NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:28.858379+00', '2026-12-31 16:43:29.620612+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'deleted', '', 'deleted', 'group:team', 'deleted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:29.746403+00', '2026-12-31 16:43:29.746403+00', NULL, NULL, NULL, 1, 0, true, false, true, false, false, 'localhost', 'kxjmfm5', '', 'kxjmFM5', 'group:team', 'active', 'https://example.com/o/2', NULL, NULL, 'sms', 'customer-2', NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:29.746402+00', '2026-12-31 16:43:29.746402+00', NULL, NULL, NULL, 1, 0, false, false, true, false, false, 'localhost', 'sms1', '', 'sms1', 'group:team', 'active', 'https://example.com/o/1', NULL, NULL, 'sms', 'customer-1', NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2019-05-01 00:00:00+00', '2026-12-31 16:43:31.25726+00', NULL, NULL, NULL, 1, 1204, true, false, false, false, false, 'go.example', 'ab', '', 'Ab', 'group:team', 'active', 'https://example.com/twin/1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2019-05-03 00:00:00+00', '2026-12-31 16:43:31.25726+00', NULL, NULL, NULL, 1, 7, true, false, false, false, false, 'go.example', 'over', '', 'over', 'group:team', 'expired', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2019-05-02 00:00:00+00', '2026-12-31 16:43:31.25726+00', NULL, NULL, NULL, 1, 0, true, false, false, false, false, 'go.example', 'ab', 'aB', 'aB', 'group:team', 'active', 'https://example.com/twin/2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:31.841306+00', '2026-12-31 16:43:31.841306+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'nobodys', '', 'nobodys', 'anonymous', 'active', 'https://example.com/nobodys', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2026-12-31 16:43:37.267883+00', '2026-12-31 16:43:37.267883+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'guarded', '', 'guarded', 'group:team', 'active', 'https://example.com/secret', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"passwordHash":"$2y$10$Kmmyg/FIKjpwXRIYuboZJO8RskanbTGy6ctq8FX2mlsZ./MMn68TC"}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:37.380618+00', '2026-12-31 16:43:37.380618+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'soon', '', 'soon', 'group:team', 'active', 'https://example.com/soon', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"startsAt":"2130-01-01T00:00:00Z"}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:37.72378+00', '2026-12-31 16:43:37.72378+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'help/docs', '', 'help/docs', 'group:team', 'active', 'https://example.com/docs', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"forwardPath":true}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:38.317318+00', '2026-12-31 16:43:38.317318+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'ruled', '', 'ruled', 'group:team', 'active', 'https://example.com/other', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"rules":[{"name":"english","when":{"language":["en"]},"url":"https://example.com/english"}]}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:37.942316+00', '2026-12-31 16:43:38.812034+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'shop', '', 'shop', 'group:team', 'active', 'https://example.com/shop', 'Sale', '{sale}', NULL, NULL, NULL, NULL, NULL, '{"trackConversions":true}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:37.554433+00', '2026-12-31 16:43:40.470958+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'once', '', 'once', 'group:team', 'active', 'https://example.com/once', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"maxClicks":1,"clicksUsed":1}', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:47.239838+00', '2026-12-31 16:43:48.046051+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'moved', '', 'moved', 'team:525496a2-4323-4876-ba56-d52c23593e7e', 'active', 'https://example.com/moved', NULL, NULL, NULL, 'customer-moved', NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:49.791632+00', '2026-12-31 16:43:51.590995+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'erased', '', 'erased', 'group:team', 'deleted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:29.263776+00', '2026-12-31 16:43:55.745436+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'listed', '', 'listed', 'group:team', 'disabled', 'https://listed.example/', NULL, NULL, NULL, NULL, 'moderator', 'The destination is on the blocklist, listed by the moderators.', '[{"kind":"list","reason":"The destination is on the blocklist, listed by the moderators."}]', NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:29.384993+00', '2026-12-31 16:43:56.373644+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'swept', '', 'swept', 'group:team', 'disabled', 'https://swept.example/', NULL, NULL, NULL, NULL, 'moderator', 'Spam', '[{"kind":"host","host":"swept.example","reason":"Spam"}]', NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:57.93571+00', '2026-12-31 16:43:58.118356+00', NULL, NULL, NULL, 2, 0, true, false, false, false, false, 'localhost', '40plbrk', '', '40plBRK', 'group:spam', 'disabled', 'https://example.com/spam', NULL, NULL, NULL, NULL, 'moderator', 'Spam', '[{"kind":"account","reason":"Spam"}]', NULL, 'aa1e4f0e-2252-48bf-8f1b-b499e5bd293b'),
	('2026-12-31 16:43:29.127218+00', '2026-12-31 16:43:58.599506+00', NULL, NULL, NULL, 2, 0, false, false, false, false, false, 'localhost', 'appealed', '', 'appealed', 'group:team', 'disabled', 'https://example.com/appealed', NULL, NULL, NULL, NULL, 'moderator', 'Malware', '[{"kind":"link","reason":"Malware"}]', NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:43:29.205239+00', '2026-12-31 16:43:58.876407+00', NULL, NULL, NULL, 2, 0, false, false, false, true, false, 'localhost', 'cleared', '', 'cleared', 'group:team', 'active', 'https://example.com/cleared', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7'),
	('2026-12-31 16:44:13.962906+00', '2026-12-31 16:44:13.962906+00', NULL, NULL, NULL, 1, 0, false, false, false, false, false, 'localhost', 'unsent', '', 'unsent', 'group:team', 'active', 'https://example.com/unsent', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7');


INSERT INTO public.link_click_count VALUES
	(1, 'localhost', 'once');


INSERT INTO public.link_history VALUES
	(1, '2026-12-31 16:43:28.251687+00', 'localhost', 'spring', 'spring', 'https://example.com/first', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', NULL);


INSERT INTO public.link_job VALUES
	('9cb2f08c-a35e-4407-8920-d6a6806303ff', 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'edit', NULL, NULL, 'done', 1, 1, 1, 0, NULL, '2026-12-31 16:43:38.733338+00', '2026-12-31 16:43:38.810433+00');


INSERT INTO public.nested_code VALUES
	('localhost', 'help/docs', 'help/docs');


INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(35, '2026-12-31 16:44:13.970086+00', 1, '{"\\x7b22666f726d6174223a312c226964223a2263306262363530392d323934312d346536382d613233662d323435366231333733393866222c2274797065223a2243524541544544222c2261744d696c6c6973223a313739383733353435333937312c22776f726b7370616365223a2267726f75703a7465616d222c22646f6d61696e223a226c6f63616c686f7374222c226c696e6b73223a5b7b22636f6465223a22756e73656e74222c2276657273696f6e223a317d5d7d"}');


INSERT INTO public.redirect_token VALUES
	(true, '0d7efdd1-e11d-47a3-9fcb-760dee72c3853d808a58-9e23-4460-8228-cb9c62778524');


INSERT INTO public.short_domain VALUES
	('go.example', NULL, 'verified', 'https://example.com/home', NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, '2026-12-31 16:43:26.659291+00', NULL, NULL, NULL, NULL);


INSERT INTO public.stats_share VALUES
	('4787bf43-c11b-470c-96d2-686d3b0d0142', 'gfaAv9UbosBzcfWvkTNTBCQvJPegnq7N', 'group:team', 'localhost/shop', NULL, 'Sale', '2026-12-31 16:43:43.058+00');


INSERT INTO public.sunset_date VALUES
	('no-new-links', '2130-01-01 00:00:00+00');


INSERT INTO public.takedown_evidence VALUES
	('localhost', 'listed', '2026-12-31 16:43:55.730764+00', 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'https://listed.example/', 'The destination is on the blocklist, listed by the moderators.'),
	('localhost', 'swept', '2026-12-31 16:43:56.372717+00', 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'https://swept.example/', 'Spam'),
	('localhost', '40plBRK', '2026-12-31 16:43:58.117639+00', 'group:spam', 'aa1e4f0e-2252-48bf-8f1b-b499e5bd293b', 'https://example.com/spam', 'Spam'),
	('localhost', 'appealed', '2026-12-31 16:43:58.598455+00', 'group:team', 'f682260c-73ba-402b-a4e8-cb2fb5df6ab7', 'https://example.com/appealed', 'Malware');


INSERT INTO public.team VALUES
	('team:525496a2-4323-4876-ba56-d52c23593e7e', 'Sales', '11864990-7ded-42f0-acd7-7d2cdb418980', '2026-12-31 16:43:46.603057+00');


INSERT INTO public.team_member VALUES
	('team:525496a2-4323-4876-ba56-d52c23593e7e', '11864990-7ded-42f0-acd7-7d2cdb418980', 'OWNER');


INSERT INTO public.transfer VALUES
	('e6815b33-ebea-4a5e-9706-08b9e8963132', 'group:team', 'team:525496a2-4323-4876-ba56-d52c23593e7e', 'localhost/moved', '168caa40-7ca4-4d6c-bbce-b05bd370191f', true, 'done', 1, NULL, 1, 0, '[]', NULL, NULL, '2026-12-31 16:43:47.948249+00', '2026-12-31 16:43:48.344298+00');


INSERT INTO public.webhook VALUES
	('bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', 'group:team', 'http://127.0.0.1:33637/hook', 'link.created,clicks', false, 'whsec_pzC/yZRmRwF4b+GxEfgY+zsjuWWwCJG80SQt4aPzmYc=', NULL, NULL, NULL, '2026-12-31 16:43:39.544944+00', '2026-12-31 16:43:36.4+00');


INSERT INTO public.webhook_cursor VALUES
	('a2e376e0-5709-4d99-aa1b-108697cdac96', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', 'clicks', '1798735415279800-0', NULL, '2026-12-31 16:43:36.3+00', 0),
	('67aef081-996f-494e-8f85-0a735256a260', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', 'links', '1798735418857657-0', NULL, '2026-12-31 16:43:36.3+00', 0);


INSERT INTO public.webhook_delivery VALUES
	('106d5d3c-ef2e-475d-b116-05a839eba61d', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:37.674922+00', 'msg_7b3d05e906e9388bc3bf151f8c2d52fa', 'link.created', 204, NULL, 725),
	('f19eeded-9ba5-4bc0-b861-c6944b9153a0', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:38.652785+00', 'msg_d33d33624f80b40acbec20c7937a20a1', 'link.created', 204, NULL, 21),
	('aeaa9c93-30a9-45eb-99e4-69e5708a7519', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:38.889264+00', 'msg_162c1b38d259ba24b4e8820669a6c80a', 'link.created', 204, NULL, 67),
	('216288cc-ed5b-4394-bd67-c2d6ff1c9e9e', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:39.127934+00', 'msg_72aad0bd0702cbc0bfb3fe95889a808f', 'link.created', 204, NULL, 10),
	('4827e9bd-1509-4df2-a914-0a469975cd22', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:39.22254+00', 'msg_8dfd051489967acc1a31c63538d51e53', 'link.created', 204, NULL, 6),
	('6808c4f5-817d-48cc-b949-2e411f59f4a8', 'bcc2b084-b4dc-408c-a3fc-d63dbc7ef9fc', '2026-12-31 16:43:39.288+00', 'msg_ad1ae711fc704a1746b814e8dcbee30c', 'link.created', 204, NULL, 8);


INSERT INTO public.webhook_event OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-31 16:43:37.29621+00', 1798735417552069, 'group:team', 'link.created', '{localhost/guarded}'),
	(2, '2026-12-31 16:43:37.399772+00', 1798735417552070, 'group:team', 'link.created', '{localhost/soon}'),
	(3, '2026-12-31 16:43:37.563476+00', 1798735418857652, 'group:team', 'link.created', '{localhost/once}'),
	(4, '2026-12-31 16:43:37.777711+00', 1798735418857653, 'group:team', 'link.created', '{localhost/help/docs}'),
	(5, '2026-12-31 16:43:37.981915+00', 1798735418857654, 'group:team', 'link.created', '{localhost/shop}'),
	(6, '2026-12-31 16:43:38.3521+00', 1798735418857655, 'group:team', 'link.created', '{localhost/ruled}'),
	(7, '2026-12-31 16:43:38.810433+00', 1798735418857656, 'group:team', 'link.changed', '{localhost/shop}'),
	(8, '2026-12-31 16:43:40.466513+00', NULL, 'group:team', 'link.changed', '{localhost/once}'),
	(9, '2026-12-31 16:43:47.249834+00', NULL, 'group:team', 'link.created', '{localhost/moved}'),
	(10, '2026-12-31 16:43:48.044667+00', NULL, 'group:team', 'link.changed', '{localhost/moved}'),
	(11, '2026-12-31 16:43:49.835947+00', NULL, 'group:team', 'link.created', '{localhost/erased}'),
	(12, '2026-12-31 16:43:51.585079+00', NULL, 'group:team', 'link.deleted', '{localhost/erased}'),
	(13, '2026-12-31 16:43:55.730764+00', NULL, 'group:team', 'link.taken-down', '{localhost/listed}'),
	(14, '2026-12-31 16:43:56.372717+00', NULL, 'group:team', 'link.taken-down', '{localhost/swept}'),
	(15, '2026-12-31 16:43:58.598455+00', NULL, 'group:team', 'link.taken-down', '{localhost/appealed}'),
	(16, '2026-12-31 16:44:13.970086+00', NULL, 'group:team', 'link.created', '{localhost/unsent}');


INSERT INTO public.webhook_event_extent VALUES
	('group:team', 1798735418857656, 0);


INSERT INTO public.workspace VALUES
	('anonymous', NULL, '2026-12-31 16:43:31.874807+00', 0, NULL),
	('team:525496a2-4323-4876-ba56-d52c23593e7e', NULL, NULL, 0, NULL),
	('group:spam', NULL, '2026-12-31 16:43:57.942699+00', 1, '2026-12-31 16:43:58.014765+00'),
	('group:team', 5000, '2026-12-31 16:43:27.962442+00', 3, NULL);


SELECT pg_catalog.setval('public.audit_event_id_seq', 52, true);


SELECT pg_catalog.setval('public.audit_position', 1, false);


SELECT pg_catalog.setval('public.code_pool_id_seq', 3, true);


SELECT pg_catalog.setval('public.code_range', 0, false);


SELECT pg_catalog.setval('public.outbox_id_seq', 35, true);


SELECT pg_catalog.setval('public.webhook_event_id_seq', 16, true);


ALTER TABLE ONLY public.account_identity
    ADD CONSTRAINT account_identity_pkey PRIMARY KEY (issuer, subject);


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.account_secret
    ADD CONSTRAINT account_secret_pkey PRIMARY KEY (hash);


ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_username_key UNIQUE (username);


ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_key_hash_key UNIQUE (key_hash);


ALTER TABLE ONLY public.api_key
    ADD CONSTRAINT api_key_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.audit_event
    ADD CONSTRAINT audit_event_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.blocklist_snapshot
    ADD CONSTRAINT blocklist_snapshot_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.campaign_job
    ADD CONSTRAINT campaign_job_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.campaign
    ADD CONSTRAINT campaign_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.code_pool
    ADD CONSTRAINT code_pool_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.conversion_key
    ADD CONSTRAINT conversion_key_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.domain_claim
    ADD CONSTRAINT domain_claim_pkey PRIMARY KEY (workspace, name);


ALTER TABLE ONLY public.erasure_link
    ADD CONSTRAINT erasure_link_pkey PRIMARY KEY (erasure_id, wiped, domain, code);


ALTER TABLE ONLY public.erasure
    ADD CONSTRAINT erasure_pkey PRIMARY KEY (id);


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


ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_hash_key UNIQUE (hash);


ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.job_lease
    ADD CONSTRAINT job_lease_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.link_click_count
    ADD CONSTRAINT link_click_count_pkey PRIMARY KEY (domain, code);


ALTER TABLE ONLY public.link_history
    ADD CONSTRAINT link_history_pkey PRIMARY KEY (domain, folded, code, version);


ALTER TABLE ONLY public.link_job
    ADD CONSTRAINT link_job_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (domain, folded, slot);


ALTER TABLE ONLY public.nested_code
    ADD CONSTRAINT nested_code_pkey PRIMARY KEY (domain, folded, code);


ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.redirect_token
    ADD CONSTRAINT redirect_token_pkey PRIMARY KEY (only_row);


ALTER TABLE ONLY public.short_domain
    ADD CONSTRAINT short_domain_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.stats_share
    ADD CONSTRAINT stats_share_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.stats_share
    ADD CONSTRAINT stats_share_secret_key UNIQUE (secret);


ALTER TABLE ONLY public.sunset_date
    ADD CONSTRAINT sunset_date_pkey PRIMARY KEY (stage);


ALTER TABLE ONLY public.takedown_evidence
    ADD CONSTRAINT takedown_evidence_pkey PRIMARY KEY (domain, code);


ALTER TABLE ONLY public.team_member
    ADD CONSTRAINT team_member_pkey PRIMARY KEY (team_id, account_id);


ALTER TABLE ONLY public.team
    ADD CONSTRAINT team_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.transfer
    ADD CONSTRAINT transfer_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_cursor
    ADD CONSTRAINT webhook_cursor_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_cursor
    ADD CONSTRAINT webhook_cursor_webhook_id_feed_key UNIQUE (webhook_id, feed);


ALTER TABLE ONLY public.webhook_delivery
    ADD CONSTRAINT webhook_delivery_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_event_extent
    ADD CONSTRAINT webhook_event_extent_pkey PRIMARY KEY (workspace);


ALTER TABLE ONLY public.webhook_event
    ADD CONSTRAINT webhook_event_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook
    ADD CONSTRAINT webhook_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.workspace
    ADD CONSTRAINT workspace_pkey PRIMARY KEY (id);


CREATE INDEX account_identity_by_account ON public.account_identity USING btree (account_id);


CREATE INDEX account_secret_by_account ON public.account_secret USING btree (account_id);


CREATE INDEX api_key_by_workspace ON public.api_key USING btree (workspace);


CREATE INDEX audit_event_by_actor ON public.audit_event USING btree (actor, id);


CREATE INDEX audit_event_by_position ON public.audit_event USING btree ("position", id);


CREATE INDEX audit_event_by_subject ON public.audit_event USING hash (subject);


CREATE INDEX audit_event_by_workspace ON public.audit_event USING btree (workspace, id);


CREATE INDEX campaign_by_age ON public.campaign USING btree (workspace, created_at, name);


CREATE INDEX campaign_job_by_campaign ON public.campaign_job USING btree (workspace, campaign, created_at);


CREATE INDEX campaign_job_running ON public.campaign_job USING btree (lease_until) WHERE (state = 'running'::text);


CREATE INDEX campaign_to_forget ON public.campaign USING btree (forget_at) WHERE (forget_at IS NOT NULL);


CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


CREATE INDEX idempotent_request_by_age ON public.idempotent_request USING btree (created_at);


CREATE INDEX invitation_by_team ON public.invitation USING btree (team_id);


CREATE INDEX link_by_campaign ON public.link USING btree (workspace, campaign, created_at, code, domain) WHERE (campaign IS NOT NULL);


CREATE INDEX link_by_end ON public.link USING btree (workspace, LEAST(expires_at, retires_at)) WHERE ((status = 'active'::text) AND ((retires_at IS NOT NULL) OR ((expires_at IS NOT NULL) AND ((NOT per_recipient) OR (url IS NULL)))));


CREATE INDEX link_by_external_id ON public.link USING btree (external_id) WHERE (external_id IS NOT NULL);


CREATE INDEX link_by_status ON public.link USING btree (workspace, status, created_at) WHERE (status <> 'active'::text);


CREATE INDEX link_by_tag_key ON public.link USING gin (public.link_tag_keys(workspace, tags)) WITH (gin_pending_list_limit='1024') WHERE (tags IS NOT NULL);


CREATE INDEX link_by_trigram ON public.link USING gin (public.link_trigrams(workspace, public.link_text(folded, url, title, tags, external_id))) WITH (gin_pending_list_limit='1024') WHERE (NOT per_recipient);


CREATE INDEX link_by_workspace ON public.link USING btree (workspace, created_at, code, domain);


CREATE INDEX link_job_by_workspace ON public.link_job USING btree (workspace, created_at);


CREATE INDEX link_job_running ON public.link_job USING btree (created_at) WHERE (state = 'running'::text);


CREATE INDEX link_to_wipe ON public.link USING btree (per_recipient, expires_at) WHERE ((expires_at IS NOT NULL) AND (url IS NOT NULL));


CREATE INDEX link_unscanned ON public.link USING btree (unscanned_since) WHERE (unscanned_since IS NOT NULL);


CREATE INDEX stats_share_by_link ON public.stats_share USING btree (link);


CREATE INDEX stats_share_by_workspace ON public.stats_share USING btree (workspace);


CREATE INDEX takedown_evidence_by_age ON public.takedown_evidence USING btree (taken_at);


CREATE INDEX team_by_maker ON public.team USING btree (made_by);


CREATE INDEX team_member_by_account ON public.team_member USING btree (account_id);


CREATE INDEX transfer_by_asker ON public.transfer USING btree (asked_by, created_at);


CREATE INDEX transfer_running ON public.transfer USING btree (created_at) WHERE (state = 'running'::text);


CREATE INDEX webhook_by_workspace ON public.webhook USING btree (workspace);


CREATE INDEX webhook_delivery_by_time ON public.webhook_delivery USING btree (webhook_id, at);


CREATE INDEX webhook_event_by_position ON public.webhook_event USING btree ("position", id);


CREATE INDEX webhook_event_by_workspace ON public.webhook_event USING btree (workspace, "position");


ALTER TABLE ONLY public.account_identity
    ADD CONSTRAINT account_identity_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.account_secret
    ADD CONSTRAINT account_secret_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_invited_by_fkey FOREIGN KEY (invited_by) REFERENCES public.account(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.team(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.team_member
    ADD CONSTRAINT team_member_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.team_member
    ADD CONSTRAINT team_member_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.team(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_cursor
    ADD CONSTRAINT webhook_cursor_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhook(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_delivery
    ADD CONSTRAINT webhook_delivery_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhook(id) ON DELETE CASCADE;


GRANT SELECT ON TABLE public.blocklist_snapshot TO waymark_redirect;
GRANT SELECT,UPDATE ON TABLE public.blocklist_snapshot TO waymark_abuse;
GRANT SELECT ON TABLE public.blocklist_snapshot TO waymark_export;


GRANT SELECT ON TABLE public.conversion_key TO waymark_redirect;


GRANT SELECT ON TABLE public.heartbeat TO waymark_redirect;


GRANT SELECT ON TABLE public.installation TO waymark_abuse;
GRANT SELECT ON TABLE public.installation TO waymark_export;


GRANT SELECT ON TABLE public.link TO waymark_redirect;
GRANT SELECT ON TABLE public.link TO waymark_abuse;
GRANT SELECT ON TABLE public.link TO waymark_export;


GRANT SELECT ON TABLE public.link_click_count TO waymark_export;


GRANT SELECT ON TABLE public.redirect_token TO waymark_redirect;


GRANT SELECT ON TABLE public.short_domain TO waymark_redirect;
GRANT SELECT ON TABLE public.short_domain TO waymark_abuse;
GRANT SELECT ON TABLE public.short_domain TO waymark_export;


GRANT SELECT ON TABLE public.sunset_date TO waymark_export;


GRANT SELECT ON TABLE public.takedown_evidence TO waymark_abuse;


GRANT SELECT ON TABLE public.workspace TO waymark_abuse;
GRANT SELECT ON TABLE public.workspace TO waymark_export;


