-- One role, which is no superuser, and its database. Waymark makes its four schemas there.
\set ON_ERROR_STOP on
\getenv password DB_PASSWORD

CREATE ROLE waymark LOGIN PASSWORD :'password';
CREATE DATABASE waymark OWNER waymark;
REVOKE ALL ON DATABASE waymark FROM PUBLIC;
