# Managed PostgreSQL, Redis and Kafka over TLS, behind Cloudflare and a Gateway.
shortUrl: https://go.example
consoleUrl: https://links.example.org
image:
  repository: registry.example/waymark
trustedProxies:
  ranges: [10.0.0.0/8]
  preset: cloudflare
oidc:
  issuer: https://login.example.org/realms/company

postgres:
  urls:
    mapping: postgresql://db.internal.example:5432/waymark_mapping?sslmode=verify-full
    analytics: postgresql://db.internal.example:5432/waymark_analytics?sslmode=verify-full
    abuse: postgresql://db.internal.example:5432/waymark_abuse?sslmode=verify-full
    export: postgresql://db.internal.example:5432/waymark_export?sslmode=verify-full
# The Secret's redis-url is like rediss://:PASSWORD@cache.internal.example:6379.
redis:
  mode: cluster
kafka:
  servers: broker-1.internal.example:9096,broker-2.internal.example:9096
  securityProtocol: SASL_SSL
  jaasSecret: waymark-kafka
# The public authorities, and your provider's database authority.
trustStoreSecret: waymark-trust

routing:
  kind: gateway
  gateway:
    parentRefs:
      - {name: public, namespace: gateway}
networkPolicy:
  publicFrom:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: gateway}

services:
  redirect:
    # Keeps clicks through an eviction during a Kafka outage.
    retainedVolume: true
