{{- define "waymark.workload" }}
---
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "waymark.metadata" . | nindent 2 }}
  {{- with .serviceAccountAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
automountServiceAccountToken: {{ and (eq .name "create") (not (empty .root.Values.customDomains.issuer)) }}
---
# Only the public port: health and metrics stay on the pods.
apiVersion: v1
kind: Service
metadata: {{- include "waymark.metadata" . | nindent 2 }}
spec:
  selector: {{- include "waymark.labels" . | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: apps/v1
kind: {{ include "waymark.kind" . }}
metadata: {{- include "waymark.metadata" . | nindent 2 }}
spec:
  {{- if le (int .maxReplicas) (int .minReplicas) }}
  replicas: {{ .minReplicas }}
  {{- end }}
  selector:
    matchLabels: {{- include "waymark.labels" . | nindent 6 }}
  {{- if .retainedVolume }}
  serviceName: {{ .fullName }}
  podManagementPolicy: Parallel
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ .volumeSize }}}
  {{- else }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  {{- end }}
  template:
    metadata:
      labels: {{- include "waymark.labels" . | nindent 8 }}
        {{- with include "waymark.podLabels" . | trim }}{{ nindent 8 . }}{{ end }}
      {{- with .podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      serviceAccountName: {{ .fullName }}
      terminationGracePeriodSeconds: {{ .terminationGracePeriodSeconds }}
      topologySpreadConstraints:
        {{- $selector := dict "labelSelector" (dict "matchLabels" (include "waymark.labels" . | fromYaml)) }}
        {{- range .topologySpreadConstraints }}
        - {{ toJson (ternary . (merge (dict) . $selector) (hasKey . "labelSelector")) }}
        {{- else }}
        {{- range list "topology.kubernetes.io/zone" "kubernetes.io/hostname" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {{ toJson $selector.labelSelector }}
        {{- end }}
        {{- end }}
      {{- include "waymark.pod" . | nindent 6 }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 9000}
          startupProbe:
            httpGet: {path: /q/health/live, port: management}
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: {path: /q/health/live, port: management}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /q/health/ready, port: management}
            periodSeconds: 5
            timeoutSeconds: 5
          {{- if ne .name "redirect" }}
          # Keeps answering until the ingress has heard that the pod is going. The redirect service waits by itself.
          lifecycle:
            preStop:
              sleep: {seconds: 10}
          {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "waymark.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "waymark.labels" . | nindent 6 }}
{{- if gt (int .maxReplicas) (int .minReplicas) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {{- include "waymark.metadata" . | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: {{ include "waymark.kind" . }}, name: {{ .fullName }}}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ .targetCpuPercent }}}
{{- end }}
{{- end }}
{{- include "waymark.eachService" (list $ "waymark.workload") }}
