{{- define "waymark.networkPolicy" }}
{{- $policy := .root.Values.networkPolicy }}
{{- $callers := dict "create" (list "redirect" "analytics" "abuse" "export") "analytics" (list "create" "export") }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "waymark.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "waymark.labels" . | nindent 6 }}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: http}]
      from:
        {{- range required "networkPolicy.publicFrom must name your ingress controller" ($policy.publicFrom | default nil) }}
        - {{ toJson . }}
        {{- end }}
        {{- range get $callers .name | default list }}
        - podSelector:
            matchLabels: {{- include "waymark.labels" (dict "root" $.root "name" .) | nindent 14 }}
        {{- end }}
    {{- with $policy.metricsFrom }}
    - ports: [{port: management}]
      from: {{ toJson . }}
    {{- end }}
  {{- if $policy.egress }}
  egress:
    - to:
        - podSelector:
            matchLabels: {{- include "waymark.releaseLabels" .root | nindent 14 }}
    {{- range $policy.egress }}
    - {{ toJson . }}
    {{- end }}
  {{- end }}
{{- end }}
{{- if .Values.networkPolicy.enabled }}
{{- include "waymark.eachService" (list $ "waymark.networkPolicy") }}
{{- end }}
