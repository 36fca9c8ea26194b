{{/*
The given annotations of an Ingress, as JSON, with room for large headers under either nginx controller. Their default
of 4 KB turns a long destination, or a login with large tokens, into a 502. nginx refuses buffer sizes that don't fit
each other, so none is added if any is given.
*/}}
{{- define "waymark.ingressAnnotations" -}}
{{- $given := . | default dict }}
{{- $buffers := dict
    "nginx.ingress.kubernetes.io/proxy-buffer-size" "16k"
    "nginx.ingress.kubernetes.io/proxy-busy-buffers-size" "32k"
    "nginx.org/proxy-buffer-size" "16k"
    "nginx.org/proxy-buffers" "4 16k" }}
{{- if regexMatch "proxy[-_](busy[-_])?buffer(s|[-_]size)" (toJson $given) }}
{{- toJson $given }}
{{- else }}
{{- toJson (merge $buffers $given) }}
{{- end }}
{{- end }}
