-- Waymark's roles and databases. Run it once with psql, as an administrator, with the five passwords in the environment.
-- The migrations then grant each role what it needs in the mapping database.
\set ON_ERROR_STOP on
\getenv create_password CREATE_DB_PASSWORD
\getenv redirect_password REDIRECT_DB_PASSWORD
\getenv analytics_password ANALYTICS_DB_PASSWORD
\getenv abuse_password ABUSE_DB_PASSWORD
\getenv export_password EXPORT_DB_PASSWORD

CREATE ROLE waymark_create LOGIN PASSWORD :'create_password';
CREATE ROLE waymark_redirect LOGIN PASSWORD :'redirect_password';
CREATE ROLE waymark_analytics LOGIN PASSWORD :'analytics_password';
CREATE ROLE waymark_abuse LOGIN PASSWORD :'abuse_password';
CREATE ROLE waymark_export LOGIN PASSWORD :'export_password';

-- A managed service's administrator is no superuser, and can only give a database to a role that it belongs to.
GRANT waymark_create, waymark_analytics, waymark_abuse, waymark_export TO CURRENT_USER;

CREATE DATABASE waymark_mapping OWNER waymark_create;
CREATE DATABASE waymark_analytics OWNER waymark_analytics;
CREATE DATABASE waymark_abuse OWNER waymark_abuse;
CREATE DATABASE waymark_export OWNER waymark_export;

REVOKE ALL ON DATABASE waymark_mapping, waymark_analytics, waymark_abuse, waymark_export FROM PUBLIC;
GRANT CONNECT ON DATABASE waymark_mapping TO waymark_redirect, waymark_abuse, waymark_export;
