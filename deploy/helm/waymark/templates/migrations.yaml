{{- define "waymark.migration" }}
{{- if has .name (list "create" "analytics" "abuse" "export") }}
{{- $_ := set . "migration" true }}
---
# Runs before any pod is replaced. If it fails, the upgrade stops and the old pods keep serving.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .fullName }}-migrate
  labels: {{- include "waymark.labels" . | nindent 4 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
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
