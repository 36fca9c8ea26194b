{{- define "waymark.migration" }}
{{- if has .name (list "create" "analytics" "abuse" "export") }}
{{- $_ := set . "migration" true }}
---
{{- if .finishing }}
# Says that no older replica is left. With --wait, Helm runs it once every pod has been replaced.
{{- else }}
# Runs before any pod is replaced. If it fails, the upgrade stops and the old pods keep serving.
{{- end }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .fullName }}-{{ if .finishing }}finish-upgrade{{ else }}migrate{{ end }}
  labels: {{- include "waymark.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: {{ if .finishing }}post-install,post-upgrade{{ else }}pre-install,pre-upgrade{{ end }}
    helm.sh/hook-weight: {{ ternary "0" "1" (eq .name "create") | quote }}
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  template:
    metadata:
      labels:
        {{- include "waymark.releaseLabels" .root | nindent 8 }}
        app.kubernetes.io/component: migration
        {{- with include "waymark.podLabels" . | trim }}{{ nindent 8 . }}{{ end }}
      {{- with mergeOverwrite (dict) (.podAnnotations | default dict) (.migrationPodAnnotations | default dict) }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      {{- include "waymark.pod" . | nindent 6 }}
{{- end }}
{{- end }}
{{- include "waymark.eachService" (list $ "waymark.migration") }}
{{- define "waymark.finishing" }}
{{- if eq .name "create" }}
{{- include "waymark.migration" (set . "finishing" true) }}
{{- end }}
{{- end }}
{{- include "waymark.eachService" (list $ "waymark.finishing") }}
