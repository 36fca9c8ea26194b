# PostgreSQL by CloudNativePG and Kafka by Strimzi, both in Waymark's namespace. Apply operators-resources.yaml first.
shortUrl: https://go.example
consoleUrl: https://links.example.org
image:
  repository: registry.example/waymark
trustedProxies:
  ranges: [10.0.0.0/8]
oidc:
  issuer: https://login.example.org/realms/company

postgres:
  urls:
    mapping: postgresql://waymark-postgres-rw:5432/waymark_mapping?sslmode=verify-full
    analytics: postgresql://waymark-postgres-rw:5432/waymark_analytics?sslmode=verify-full
    abuse: postgresql://waymark-postgres-rw:5432/waymark_abuse?sslmode=verify-full
    export: postgresql://waymark-postgres-rw:5432/waymark_export?sslmode=verify-full
kafka:
  servers: events-kafka-bootstrap:9093
  securityProtocol: SASL_SSL
  jaasSecret: waymark-kafka
# The public authorities, and ca.crt from the Secrets waymark-postgres-ca and events-cluster-ca-cert.
trustStoreSecret: waymark-trust

routing:
  ingress:
    className: traefik
    annotations:
      cert-manager.io/cluster-issuer: letsencrypt
customDomains:
  issuer: letsencrypt
networkPolicy:
  publicFrom:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: traefik}
  metricsFrom:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
