# promtool test rules deploy/monitoring/alerts-test.yml
rule_files: [alerts.yml]
tests:
  - name: a healthy installation raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="waymark"}', values: 1x30}
      - {series: 'waymark_redirect_answers_total{outcome="unavailable"}', values: 0x30}
      - {series: 'waymark_redirect_answers_total{outcome="redirect"}', values: 0+1000x30}
      - {series: 'waymark_redirect_duration_seconds_bucket{le="0.1"}', values: 0+999x30}
      - {series: 'waymark_redirect_duration_seconds_bucket{le="1.0"}', values: 0+1000x30}
      - {series: 'waymark_redirect_duration_seconds_bucket{le="+Inf"}', values: 0+1000x30}
      - {series: 'waymark_redirect_stale_answers_total', values: 0x30}
      - {series: 'waymark_clicks_lost_total{reason="spool-full"}', values: 0x30}
      - {series: 'waymark_spool_bytes', values: 10x30}
      - {series: 'waymark_spool_limit_bytes', values: 1000x30}
      - {series: 'waymark_analytics_lag_batches', values: 20x30}
      - {series: 'waymark_outbox_lag_seconds', values: 1x30}
      - {series: 'waymark_blocklist_unconfirmed_seconds', values: 2x30}
      - {series: 'waymark_feed_age_seconds', values: 600x30}
      - {series: 'waymark_domains_listed', values: 0x30}
      - {series: 'waymark_domains{status="lapsed"}', values: 0x30}
      - {series: 'waymark_codes_collisions_total', values: 0x30}
      - {series: 'waymark_codes_drawn_total', values: 0+100x30}
      - {series: 'waymark_code_pool_depth', values: 5000x30}
      - {series: 'probe_ssl_earliest_cert_expiry{job="waymark-certificates"}', values: 5000000x30}
      - {series: 'waymark_archive_age_seconds', values: 3000x30}
      - {series: 'waymark_archive_interval_seconds', values: 86400x30}
      - {series: 'waymark_clock_skew_seconds', values: -2x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: []
  - name: WaymarkServiceDown
    interval: 1m
    input_series:
      - {series: 'up{job="waymark"}', values: 0x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkServiceDown"}', value: 1}]
  - name: WaymarkRedirectErrors
    interval: 1m
    input_series:
      - {series: 'waymark_redirect_answers_total{outcome="unavailable"}', values: 0+10x30}
      - {series: 'waymark_redirect_answers_total{outcome="redirect"}', values: 0+1000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkRedirectErrors"}', value: 1}]
  - name: WaymarkRedirectsSlow
    interval: 1m
    input_series:
      - {series: 'waymark_redirect_duration_seconds_bucket{le="0.1"}', values: 0+900x30}
      - {series: 'waymark_redirect_duration_seconds_bucket{le="1.0"}', values: 0+1000x30}
      - {series: 'waymark_redirect_duration_seconds_bucket{le="+Inf"}', values: 0+1000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkRedirectsSlow"}', value: 1}]
  - name: WaymarkStaleAnswers
    interval: 1m
    input_series:
      - {series: 'waymark_redirect_stale_answers_total', values: 0+5x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkStaleAnswers"}', value: 1}]
  - name: WaymarkClicksLost
    interval: 1m
    input_series:
      - {series: 'waymark_clicks_lost_total{reason="spool-full"}', values: 0x20 7x10}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkClicksLost"}', value: 1}]
  - name: WaymarkSpoolFilling
    interval: 1m
    input_series:
      - {series: 'waymark_spool_bytes', values: 600x30}
      - {series: 'waymark_spool_limit_bytes', values: 1000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkSpoolFilling"}', value: 1}]
  - name: WaymarkConsumerLag
    interval: 1m
    input_series:
      - {series: 'waymark_analytics_lag_batches', values: 9000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkConsumerLag"}', value: 1}]
  - name: WaymarkOutboxLag
    interval: 1m
    input_series:
      - {series: 'waymark_outbox_lag_seconds', values: 900x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkOutboxLag"}', value: 1}]
  - name: WaymarkBlocklistUnconfirmed
    interval: 1m
    input_series:
      - {series: 'waymark_blocklist_unconfirmed_seconds', values: 900x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkBlocklistUnconfirmed"}', value: 1}]
  - name: WaymarkBlocklistOld
    interval: 1m
    input_series:
      - {series: 'waymark_feed_age_seconds', values: 30000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkBlocklistOld"}', value: 1}]
  - name: WaymarkDomainListed
    interval: 1m
    input_series:
      - {series: 'waymark_domains_listed', values: 1x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkDomainListed"}', value: 1}]
  - name: WaymarkDomainLapsed
    interval: 1m
    input_series:
      - {series: 'waymark_domains{status="lapsed"}', values: 1x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkDomainLapsed"}', value: 1}]
  - name: WaymarkCodeCollisions
    interval: 1m
    input_series:
      - {series: 'waymark_codes_collisions_total', values: 0+20x30}
      - {series: 'waymark_codes_drawn_total', values: 0+100x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkCodeCollisions"}', value: 1}]
  - name: WaymarkCodePoolEmpty
    interval: 1m
    input_series:
      - {series: 'waymark_code_pool_depth', values: 0x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkCodePoolEmpty"}', value: 1}]
  - name: WaymarkCertificateExpiring
    interval: 1m
    input_series:
      - {series: 'probe_ssl_earliest_cert_expiry{job="waymark-certificates"}', values: 400000x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkCertificateExpiring"}', value: 1}]
  - name: WaymarkArchiveOld
    interval: 1m
    input_series:
      - {series: 'waymark_archive_age_seconds', values: 200000x30}
      - {series: 'waymark_archive_interval_seconds', values: 86400x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkArchiveOld"}', value: 1}]
  - name: WaymarkTaskFailing
    interval: 1m
    input_series:
      - {series: 'waymark_task_failures_total{task="always"}', values: 0+30x30}
      - {series: 'waymark_task_failures_total{task="once"}', values: 0x26 1x3}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkTaskFailing"}', value: 1}]
  - name: WaymarkClockSkew
    interval: 1m
    input_series:
      - {series: 'waymark_clock_skew_seconds{instance="fast"}', values: 60x30}
      - {series: 'waymark_clock_skew_seconds{instance="slow"}', values: -60x30}
      - {series: 'waymark_clock_skew_seconds{instance="right"}', values: 0x30}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaymarkClockSkew"}', value: 2}]
