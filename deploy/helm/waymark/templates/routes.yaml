{{- $api := dict
    "/api/v1/stats" "analytics"
    "/api/v1/abuse" "abuse"
    "/api/v1/exports" "export"
    "/api/v1/archives" "export"
    "/api/v1/sunset" "export"
    "/api" "create"
    "/" "console" }}
{{- $short := (urlParse .Values.shortUrl).hostname }}
{{- $console := (urlParse .Values.consoleUrl).hostname }}
{{- if and $short (eq $short $console) }}
{{- fail "shortUrl and consoleUrl need separate hosts" }}
{{- end }}
{{- $ingress := .Values.routing.ingress }}
{{- $routes := list
    (dict "name" "short" "host" $short "tls" $ingress.shortTlsSecret "paths" (dict "/" "redirect"))
    (dict "name" "console" "host" $console "tls" $ingress.consoleTlsSecret "paths" $api) }}
{{- /* Their clients put keys in the query, so these paths have routes of their own, with no access log. */}}
{{- $otherApis := dict "/rest/v3" "console" "/rest/health" "console" "/yourls-api.php" "console" }}
{{- range $i, $host := prepend .Values.routing.otherApiHosts $console }}
{{- $routes = append $routes (dict "name" (printf "other-apis-%d" $i) "host" $host "paths" $otherApis "unlogged" true) }}
{{- end }}
{{- range $routes }}
{{- $unlogged := ternary (dict "nginx.ingress.kubernetes.io/enable-access-log" "false") dict (hasKey . "unlogged") }}
{{- if eq $.Values.routing.kind "ingress" }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $.Release.Name }}-{{ .name }}
  labels: {{- include "waymark.releaseLabels" $ | nindent 4 }}
  annotations: {{ include "waymark.ingressAnnotations" (merge $unlogged $ingress.annotations) }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tls }}
  tls:
    - {hosts: [{{ quote .host }}], secretName: {{ quote .tls }}}
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          {{- range $path, $service := .paths }}
          - path: {{ $path }}
            {{- /* ingress-nginx refuses a dot in a Prefix path. */}}
            pathType: {{ ternary "ImplementationSpecific" "Prefix" (contains "." $path) }}
            backend:
              service: {name: {{ $.Release.Name }}-{{ $service }}, port: {name: http}}
          {{- end }}
{{- else if eq $.Values.routing.kind "gateway" }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: {{ $.Release.Name }}-{{ .name }}
  labels: {{- include "waymark.releaseLabels" $ | nindent 4 }}
spec:
  parentRefs: {{ required "routing.gateway.parentRefs must name your Gateway" ($.Values.routing.gateway.parentRefs | default nil) | toJson }}
  hostnames: [{{ quote .host }}]
  rules:
    {{- range $path, $service := .paths }}
    - matches:
        - path: {type: PathPrefix, value: {{ $path }}}
      backendRefs:
        - {name: {{ $.Release.Name }}-{{ $service }}, port: 8080}
    {{- end }}
{{- end }}
{{- end }}
