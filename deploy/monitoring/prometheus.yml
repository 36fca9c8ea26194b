# For a Prometheus and a blackbox exporter that have joined the Compose file's network.
rule_files: [alerts.yml]
scrape_configs:
  - job_name: waymark
    scrape_interval: 15s
    metrics_path: /q/metrics
    static_configs:
      - targets: [redirect:9000, create:9000, analytics:9000, abuse:9000, export:9000, console:9000]

  - job_name: waymark-certificates
    metrics_path: /probe
    params:
      module: [http_2xx]
    static_configs:
      # Your own hosts, and the custom domains that matter.
      - targets: [https://go.example/robots.txt, https://links.example.org/]
    relabel_configs:
      - {source_labels: [__address__], target_label: __param_target}
      - {source_labels: [__address__], target_label: instance}
      - {target_label: __address__, replacement: "blackbox-exporter:9115"}
