-- Files that the domain serves as they are.
CALL add_column('short_domain', 'apple_app_site_association text');
CALL add_column('short_domain', 'asset_links text');
CALL add_column('short_domain', 'robots_txt text');
