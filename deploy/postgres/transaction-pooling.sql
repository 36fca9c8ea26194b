-- Only for a pooler in transaction mode, where a service's own SET would not last. This gives each role the settings that
-- its service otherwise makes on every connection. Run it as an administrator, then have the pooler reconnect.

ALTER ROLE waymark_create IN DATABASE waymark_mapping SET statement_timeout = '40s';
ALTER ROLE waymark_create IN DATABASE waymark_mapping SET idle_in_transaction_session_timeout = '30s';
ALTER ROLE waymark_create IN DATABASE waymark_mapping SET plan_cache_mode = 'force_custom_plan';
ALTER ROLE waymark_create IN DATABASE waymark_mapping SET jit = 'off';
ALTER ROLE waymark_create IN DATABASE waymark_mapping SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_redirect IN DATABASE waymark_mapping SET statement_timeout = '10s';
ALTER ROLE waymark_redirect IN DATABASE waymark_mapping SET enable_seqscan = 'off';
ALTER ROLE waymark_redirect IN DATABASE waymark_mapping SET enable_bitmapscan = 'off';
ALTER ROLE waymark_redirect IN DATABASE waymark_mapping SET jit = 'off';
ALTER ROLE waymark_redirect IN DATABASE waymark_mapping SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET statement_timeout = '60s';
ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET idle_in_transaction_session_timeout = '60s';
ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET enable_seqscan = 'off';
ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET jit = 'off';
ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET work_mem = '32MB';
ALTER ROLE waymark_analytics IN DATABASE waymark_analytics SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_abuse IN DATABASE waymark_abuse SET statement_timeout = '55s';
ALTER ROLE waymark_abuse IN DATABASE waymark_abuse SET idle_in_transaction_session_timeout = '5min';
ALTER ROLE waymark_abuse IN DATABASE waymark_abuse SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_abuse IN DATABASE waymark_mapping SET statement_timeout = '55s';
ALTER ROLE waymark_abuse IN DATABASE waymark_mapping SET idle_in_transaction_session_timeout = '5min';
ALTER ROLE waymark_abuse IN DATABASE waymark_mapping SET enable_seqscan = 'off';
ALTER ROLE waymark_abuse IN DATABASE waymark_mapping SET jit = 'off';
ALTER ROLE waymark_abuse IN DATABASE waymark_mapping SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_export IN DATABASE waymark_export SET statement_timeout = '25s';
ALTER ROLE waymark_export IN DATABASE waymark_export SET idle_in_transaction_session_timeout = '5min';
ALTER ROLE waymark_export IN DATABASE waymark_export SET client_connection_check_interval = '250ms';

ALTER ROLE waymark_export IN DATABASE waymark_mapping SET statement_timeout = '10min';
ALTER ROLE waymark_export IN DATABASE waymark_mapping SET idle_in_transaction_session_timeout = '10min';
ALTER ROLE waymark_export IN DATABASE waymark_mapping SET client_connection_check_interval = '250ms';
