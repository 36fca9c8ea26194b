{{- if .Values.customDomains.issuer }}
# Lets the create service keep a Certificate and an Ingress for each verified domain. It can read no Secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ .Release.Name }}-custom-domains
  labels: {{- include "waymark.releaseLabels" . | nindent 4 }}
rules:
  - {apiGroups: [cert-manager.io], resources: [certificates], verbs: [list, create, patch, delete]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [list, create, patch, delete]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ .Release.Name }}-custom-domains
  labels: {{- include "waymark.releaseLabels" . | nindent 4 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ .Release.Name }}-custom-domains}
subjects:
  - {kind: ServiceAccount, name: {{ .Release.Name }}-create, namespace: {{ quote .Release.Namespace }}}
{{- end }}
