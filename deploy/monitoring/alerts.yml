# docs/monitoring.md has a runbook entry for each alert.
groups:
  - name: waymark
    rules:
      - alert: WaymarkServiceDown
        expr: up{job=~"waymark.*"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A Waymark process cannot be scraped."
          runbook: docs/monitoring.md#waymarkservicedown
      - alert: WaymarkRedirectErrors
        expr: sum(rate(waymark_redirect_answers_total{outcome="unavailable"}[5m])) / sum(rate(waymark_redirect_answers_total[5m])) > 0.001
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "More than one visit in a thousand gets a 503."
          runbook: docs/monitoring.md#waymarkredirecterrors
      - alert: WaymarkRedirectsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(waymark_redirect_duration_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "More than one redirect in a hundred takes over 100 ms."
          runbook: docs/monitoring.md#waymarkredirectsslow
      - alert: WaymarkStaleAnswers
        expr: sum(rate(waymark_redirect_stale_answers_total[5m])) > 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "Links are served past the revocation deadline, because the database does not answer."
          runbook: docs/monitoring.md#waymarkstaleanswers
      - alert: WaymarkClicksLost
        expr: sum by (reason) (increase(waymark_clicks_lost_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Clicks were dropped ({{ $labels.reason }})."
          runbook: docs/monitoring.md#waymarkclickslost
      - alert: WaymarkSpoolFilling
        expr: waymark_spool_bytes / waymark_spool_limit_bytes > 0.25
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A redirect process's click spool is more than a quarter full."
          runbook: docs/monitoring.md#waymarkspoolfilling
      - alert: WaymarkConsumerLag
        expr: sum(waymark_analytics_lag_batches) > 5000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Stats are falling behind the clicks."
          runbook: docs/monitoring.md#waymarkconsumerlag
      - alert: WaymarkOutboxLag
        expr: max(waymark_outbox_lag_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Link events have waited more than five minutes for Kafka."
          runbook: docs/monitoring.md#waymarkoutboxlag
      - alert: WaymarkBlocklistUnconfirmed
        expr: max(waymark_blocklist_unconfirmed_seconds) > 300
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A redirect process has not confirmed its blocklist for five minutes, or has none."
          runbook: docs/monitoring.md#waymarkblocklistunconfirmed
      - alert: WaymarkBlocklistOld
        expr: max(waymark_feed_age_seconds) > 6 * 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A threat feed has not been updated for six hours."
          runbook: docs/monitoring.md#waymarkblocklistold
      - alert: WaymarkDomainListed
        expr: max(waymark_domains_listed) > 0
        labels: {severity: critical}
        annotations:
          summary: "One of the short domains is on a threat list."
          runbook: docs/monitoring.md#waymarkdomainlisted
      - alert: WaymarkDomainLapsed
        expr: max(waymark_domains{status="lapsed"}) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A custom domain's proof of ownership has gone from DNS."
          runbook: docs/monitoring.md#waymarkdomainlapsed
      - alert: WaymarkCodeCollisions
        expr: sum(rate(waymark_codes_collisions_total[15m])) / sum(rate(waymark_codes_drawn_total[15m])) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "More than one new code in twenty is already taken."
          runbook: docs/monitoring.md#waymarkcodecollisions
      - alert: WaymarkCodePoolEmpty
        expr: min(waymark_code_pool_depth) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The pool of ready codes is empty."
          runbook: docs/monitoring.md#waymarkcodepoolempty
      - alert: WaymarkCertificateExpiring
        expr: probe_ssl_earliest_cert_expiry{job=~"waymark.*"} - time() < 10 * 86400
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: "The certificate of {{ $labels.instance }} expires within ten days."
          runbook: docs/monitoring.md#waymarkcertificateexpiring
      - alert: WaymarkArchiveOld
        expr: max(waymark_archive_age_seconds) > 2 * max(waymark_archive_interval_seconds > 0)
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Two scheduled archives in a row are missing."
          runbook: docs/monitoring.md#waymarkarchiveold
      - alert: WaymarkTaskFailing
        expr: sum by (task) (increase(waymark_task_failures_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The background task {{ $labels.task }} keeps failing."
          runbook: docs/monitoring.md#waymarktaskfailing
      - alert: WaymarkClockSkew
        expr: abs(waymark_clock_skew_seconds) > 10
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The clock of {{ $labels.instance }} is more than ten seconds from its database's."
          runbook: docs/monitoring.md#waymarkclockskew
