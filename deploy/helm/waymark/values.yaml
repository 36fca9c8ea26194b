# docs/kubernetes.md walks through these. A value that is empty here and marked "required" has no safe default.

# Required: the public base URLs. The console belongs on another registrable domain than any short link.
shortUrl: ""
consoleUrl: ""
# Where the console's pods reach the API, if not at consoleUrl.
apiUrl: ""

trustedProxies:
  # Required: the addresses that your ingress controller or load balancer connects from.
  ranges: []
  # "cloudflare" adds Cloudflare's published ranges.
  preset: ""

image:
  # Required: where deploy/images/build pushed the images, such as registry.example/waymark.
  repository: ""
  # By default, the chart's appVersion.
  tag: ""
  pullSecrets: []

# More environment variables for every service, such as WAYMARK_POLICY_EDITABLE. Not for secrets: use envFrom.
# A WAYMARK_* name that is no setting is refused, here and in a service's env.
settings: {}

# A Secret with the keys internal-token, codes-key, console-session-key, redis-url and, with an issuer, oidc-client-secret.
# docs/administration.md names the further keys that a rotation uses.
secret: waymark

postgres:
  # Required: each like postgresql://host:5432/name?sslmode=verify-full.
  urls:
    mapping: ""
    analytics: ""
    abuse: ""
    export: ""
  # The role waymark_NAME has its password under the key "password" of the Secret named by this prefix and NAME.
  passwordSecretPrefix: waymark-db-

redis:
  mode: standalone

kafka:
  # Required: host:port, separated by commas.
  servers: ""
  securityProtocol: PLAINTEXT
  saslMechanism: SCRAM-SHA-512
  # For SASL: a Secret with the key sasl.jaas.config, as Strimzi makes for a KafkaUser.
  jaasSecret: ""

oidc:
  # If it is empty, people sign in with built-in accounts: see docs/accounts.md.
  issuer: ""
  audience: waymark
  clientId: waymark-console

# A Secret whose key truststore.p12 (with the password "changeit") replaces the certificate authorities that Java trusts.
trustStoreSecret: ""

routing:
  # ingress, gateway or none.
  kind: ingress
  # The short domains on which Shlink's and YOURLS's APIs answer, as they always do on the console's host.
  otherApiHosts: []
  ingress:
    className: ""
    # Larger header buffers for nginx are added, here and for custom domains, unless these set a buffer themselves.
    annotations: {}
    shortTlsSecret: waymark-short-tls
    consoleTlsSecret: waymark-console-tls
  gateway:
    parentRefs: []

customDomains:
  # Naming a cert-manager issuer gives each verified domain a Certificate and an Ingress.
  issuer: ""
  issuerKind: ClusterIssuer
  ingressAnnotations: {}

networkPolicy:
  enabled: true
  # Required if enabled: the peers that carry public traffic, such as your ingress controller's namespace.
  publicFrom: []
  # The peers that may read metrics.
  metricsFrom: []
  # If any rules are given, all other outgoing traffic is refused, except among Waymark's own pods.
  egress: []

# An OpenTelemetry collector's OTLP/HTTP address, such as http://collector:4318. The redirect service is never traced.
tracingEndpoint: ""

# For the Prometheus Operator.
podMonitor:
  enabled: false
  labels: {}

# What each service gets unless it says otherwise below.
defaults:
  # An autoscaler is made where maxReplicas is the greater.
  minReplicas: 2
  maxReplicas: 2
  targetCpuPercent: 60
  resources:
    requests: {cpu: 250m, memory: 768Mi}
    limits: {memory: 768Mi}
  # Makes the service a StatefulSet whose data folders outlive its pods.
  retainedVolume: false
  volumeSize: 2Gi
  storageClass: ""
  terminationGracePeriodSeconds: 45
  # These go into the pod as they are.
  env: []
  envFrom: []
  volumes: []
  volumeMounts: []
  nodeSelector: {}
  tolerations: []
  priorityClassName: ""
  podLabels: {}
  podAnnotations: {}
  # A migration job takes only the nodeAffinity.
  affinity: {}
  # By default, pods are spread over zones and nodes where possible. A constraint with no labelSelector gets the service's.
  topologySpreadConstraints: []
  # Laid over podAnnotations for a migration job, such as to keep out a sidecar that would never end.
  migrationPodAnnotations: {}
  serviceAccountAnnotations: {}

services:
  redirect:
    minReplicas: 3
    maxReplicas: 20
    resources:
      requests: {cpu: "1", memory: 1Gi}
      limits: {memory: 1Gi}
    # All but 25 s of this is time to hand the click spool to Kafka.
    terminationGracePeriodSeconds: 90
  create:
    maxReplicas: 6
  analytics:
    maxReplicas: 6
  abuse: {}
  # Archives are kept on its volume. To run several, keep them in a bucket instead.
  export:
    minReplicas: 1
    maxReplicas: 1
    retainedVolume: true
    volumeSize: 20Gi
  console:
    maxReplicas: 4
    resources:
      requests: {cpu: 100m, memory: 384Mi}
      limits: {memory: 384Mi}
