{{/* A service's environment. Each gets only the secrets and the database role that it needs. */}}
{{- define "waymark.env" -}}
{{- $values := .root.Values }}
{{- $release := .root.Release }}
{{- $proxies := $values.trustedProxies.ranges }}
{{- with $values.trustedProxies.preset }}
{{- $proxies = concat $proxies ($.root.Files.Get (printf "presets/%s.txt" .) | trim | splitList "\n") }}
{{- end }}
{{- $secret := dict }}
{{- $optional := dict }}
{{- $plain := dict
    "WAYMARK_HTTP_HOST" "0.0.0.0"
    "WAYMARK_HTTP_PORT" 8080
    "WAYMARK_MANAGEMENT_PORT" 9000
    "WAYMARK_DATA_DIR" "/data"
    "WAYMARK_LOG_JSON" true
    "WAYMARK_SHORT_URL" $values.shortUrl
    "WAYMARK_CONSOLE_URL" $values.consoleUrl
    "WAYMARK_TRUSTED_PROXIES" (join "," $proxies)
    "WAYMARK_MIGRATE" (not (empty .migration))
    "WAYMARK_MIGRATE_ONLY" (not (empty .migration)) }}
{{- if .finishing }}
{{- $_ := set $plain "WAYMARK_UPGRADE_FINISHED" true }}
{{- end }}

{{- if $values.trustStoreSecret }}
{{- $_ := set $plain "JDK_JAVA_OPTIONS" "-Djavax.net.ssl.trustStore=/trust/truststore.p12 -Djavax.net.ssl.trustStorePassword=changeit" }}
{{- end }}

{{- if and $values.tracingEndpoint (ne .name "redirect") (not .migration) }}
{{- $_ := set $plain "JAVA_TOOL_OPTIONS" "-javaagent:/waymark/opentelemetry-javaagent.jar" }}
{{- $_ := set $plain "OTEL_SERVICE_NAME" .fullName }}
{{- $_ := set $plain "OTEL_EXPORTER_OTLP_ENDPOINT" $values.tracingEndpoint }}
{{- $_ := set $plain "OTEL_METRICS_EXPORTER" "none" }}
{{- $_ := set $plain "OTEL_LOGS_EXPORTER" "none" }}
{{- end }}

{{- $databases := dict "redirect" (list "mapping") "create" (list "mapping") "analytics" (list "analytics")
    "abuse" (list "mapping" "abuse") "export" (list "mapping" "export") "console" list }}
{{- range get $databases .name }}
{{- $_ := set $plain (printf "WAYMARK_%s_DB_URL" (upper .)) (get $values.postgres.urls .) }}
{{- $_ := set $plain (printf "WAYMARK_%s_DB_USER" (upper .)) (print "waymark_" $.name) }}
{{- $_ := set $secret (printf "WAYMARK_%s_DB_PASSWORD" (upper .)) (list (print $values.postgres.passwordSecretPrefix $.name) "password") }}
{{- end }}

{{- if has .name (list "redirect" "create") }}
{{- $_ := set $plain "WAYMARK_REDIS_MODE" $values.redis.mode }}
{{- $_ := set $secret "WAYMARK_REDIS_URL" (list $values.secret "redis-url") }}
{{- end }}

{{- if has .name (list "redirect" "create" "analytics" "abuse") }}
{{- $_ := set $plain "WAYMARK_KAFKA_SERVERS" $values.kafka.servers }}
{{- $_ := set $plain "KAFKA_SECURITY_PROTOCOL" $values.kafka.securityProtocol }}
{{- if hasPrefix "SASL" $values.kafka.securityProtocol }}
{{- $_ := set $plain "KAFKA_SASL_MECHANISM" $values.kafka.saslMechanism }}
{{- $_ := set $secret "KAFKA_SASL_JAAS_CONFIG" (list (required "SASL needs kafka.jaasSecret" $values.kafka.jaasSecret) "sasl.jaas.config") }}
{{- end }}
{{- end }}

{{- if and $values.oidc.issuer (ne .name "redirect") }}
{{- $_ := set $plain "WAYMARK_OIDC_ISSUER" $values.oidc.issuer }}
{{- $_ := set $plain "WAYMARK_OIDC_AUDIENCE" $values.oidc.audience }}
{{- $_ := set $plain "WAYMARK_OIDC_CLIENT_ID" $values.oidc.clientId }}
{{- end }}

{{- if eq .name "redirect" }}
{{- $_ := set $plain "WAYMARK_CREATE_URL" (printf "http://%s-create:8080" $release.Name) }}
{{- $_ := set $plain "WAYMARK_REDIRECT_DRAIN_DELAY" "10s" }}
{{- $_ := set $plain "WAYMARK_CLICKS_DRAIN_TIMEOUT" (printf "%ds" (sub .terminationGracePeriodSeconds 25)) }}
{{- else if eq .name "console" }}
{{- $_ := set $plain "WAYMARK_API_URL" ($values.apiUrl | default $values.consoleUrl) }}
{{- if $values.oidc.issuer }}
{{- $_ := set $secret "WAYMARK_OIDC_CLIENT_SECRET" (list $values.secret "oidc-client-secret") }}
{{- end }}
{{- $_ := set $secret "WAYMARK_CONSOLE_SESSION_KEY" (list $values.secret "console-session-key") }}
{{- $_ := set $optional "WAYMARK_CONSOLE_SESSION_KEY_ALTERNATE" "console-session-key-alternate" }}
{{- else }}
{{- $_ := set $plain "WAYMARK_CREATE_URL" (printf "http://%s-create:8080" $release.Name) }}
{{- $_ := set $plain "WAYMARK_ANALYTICS_URL" (printf "http://%s-analytics:8080" $release.Name) }}
{{- $_ := set $secret "WAYMARK_INTERNAL_TOKEN" (list $values.secret "internal-token") }}
{{- $_ := set $optional "WAYMARK_INTERNAL_TOKEN_ALTERNATE" "internal-token-alternate" }}
{{- end }}

{{- if eq .name "export" }}
{{- $_ := set $plain "WAYMARK_ARCHIVE_EVERY" "1d" }}
{{- end }}

{{- if eq .name "create" }}
{{- $_ := set $secret "WAYMARK_CODES_KEY" (list $values.secret "codes-key") }}
{{- $_ := set $optional "WAYMARK_SIGNING_KEY" "signing-key" }}
{{- $_ := set $optional "WAYMARK_SIGNING_KEY_ALTERNATE" "signing-key-alternate" }}
{{- if and $values.customDomains.issuer (not .migration) }}
{{- range $key, $value := dict
    "ENABLED" true
    "NAMESPACE" $release.Namespace
    "ISSUER" $values.customDomains.issuer
    "ISSUER_KIND" $values.customDomains.issuerKind
    "INGRESS_CLASS" $values.routing.ingress.className
    "INGRESS_ANNOTATIONS" (include "waymark.ingressAnnotations" $values.customDomains.ingressAnnotations)
    "SERVICE" (print $release.Name "-redirect")
    "SERVICE_PORT" 8080 }}
{{- $_ := set $plain (print "WAYMARK_DOMAINS_KUBERNETES_" $key) $value }}
{{- end }}
{{- end }}
{{- end }}

{{- range $key, $value := $values.settings }}
{{- include "waymark.checkSetting" (list $.root $key) }}
{{- /* toJson keeps a large number from being written with an exponent. */}}
{{- $_ := set $plain $key (ternary $value (toJson $value) (kindIs "string" $value)) }}
{{- end }}
{{- range .env }}
{{- include "waymark.checkSetting" (list $.root .name) }}
{{- $_ := unset $plain .name }}
{{- $_ := unset $secret .name }}
{{- $_ := unset $optional .name }}
- {{ toJson . }}
{{- end }}
{{- range $key, $value := $plain }}
- {name: {{ $key }}, value: {{ toString $value | toJson }}}
{{- end }}
{{- range $key, $source := $secret }}
- {name: {{ $key }}, valueFrom: {secretKeyRef: {name: {{ first $source | quote }}, key: {{ last $source }}}}}
{{- end }}
{{- range $variable, $key := $optional }}
- {name: {{ $variable }}, valueFrom: {secretKeyRef: {name: {{ $values.secret | quote }}, key: {{ $key }}, optional: true}}}
{{- end }}
{{- end }}
