{{/* These templates take a "service": its values over the defaults, with "name" and the chart's "root" added. */}}

{{/* Renders the named template once for each service. Takes (list $ TEMPLATE). */}}
{{- define "waymark.eachService" -}}
{{- $root := first . }}
{{- $template := last . }}
{{- range $name, $own := $root.Values.services }}
{{- $service := mergeOverwrite (deepCopy $root.Values.defaults) (deepCopy $own) }}
{{- $_ := set $service "name" $name }}
{{- $_ := set $service "fullName" (printf "%s-%s" $root.Release.Name $name) }}
{{- $_ := set $service "root" $root }}
{{ include $template $service }}
{{- end }}
{{- end }}

{{- define "waymark.releaseLabels" -}}
app.kubernetes.io/name: waymark
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "waymark.labels" -}}
{{ include "waymark.releaseLabels" .root }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{- define "waymark.metadata" -}}
name: {{ .fullName }}
labels: {{- include "waymark.labels" . | nindent 2 }}
{{- end }}

{{/* The operator's own labels for a pod. Those that Services and network policies select by can't be replaced. */}}
{{- define "waymark.podLabels" -}}
{{- range $key, $value := .podLabels }}
{{- if hasKey (include "waymark.labels" $ | fromYaml) $key }}
{{- fail (printf "podLabels can't set %s, by which the chart selects its pods" $key) }}
{{- end }}
{{ toJson $key }}: {{ toJson $value }}
{{- end }}
{{- end }}

{{- define "waymark.kind" -}}
{{ ternary "StatefulSet" "Deployment" .retainedVolume }}
{{- end }}

{{/* What a service's pods and its migration job have in common. */}}
{{- define "waymark.pod" -}}
# Kubernetes would otherwise set variables such as WAYMARK_CREATE_PORT and KAFKA_PORT.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
imagePullSecrets: {{ toJson .root.Values.image.pullSecrets }}
nodeSelector: {{ toJson .nodeSelector }}
tolerations: {{ toJson .tolerations }}
{{- with .priorityClassName }}
priorityClassName: {{ quote . }}
{{- end }}
{{- with .affinity }}
{{- /* A rule about the service's own pods could leave its job no node. */}}
affinity: {{ toJson (ternary (pick . "nodeAffinity") . (not (empty $.migration))) }}
{{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- if or .migration (not .retainedVolume) }}
  - {name: data, emptyDir: {sizeLimit: {{ .volumeSize }}}}
  {{- end }}
  {{- with .root.Values.trustStoreSecret }}
  - {name: trust, secret: {secretName: {{ quote . }}}}
  {{- end }}
  {{- range .volumes }}
  - {{ toJson . }}
  {{- end }}
containers:
  - name: {{ .name }}
    image: {{ .root.Values.image.repository }}/{{ .name }}:{{ .root.Values.image.tag | default .root.Chart.AppVersion }}
    securityContext:
      allowPrivilegeEscalation: false
      readOnlyRootFilesystem: true
      capabilities: {drop: [ALL]}
    resources: {{ toJson .resources }}
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      - {name: data, mountPath: /data}
      {{- if .root.Values.trustStoreSecret }}
      - {name: trust, mountPath: /trust, readOnly: true}
      {{- end }}
      {{- range .volumeMounts }}
      - {{ toJson . }}
      {{- end }}
    {{- with .envFrom }}
    envFrom: {{ toJson . }}
    {{- end }}
    env: {{- include "waymark.env" . | nindent 6 }}
{{- end }}
