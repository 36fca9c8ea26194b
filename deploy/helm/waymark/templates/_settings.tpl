{{/* Fails on a WAYMARK_* variable that no service reads. Takes (list $ NAME). settings.txt is generated from the code. */}}
{{- define "waymark.checkSetting" -}}
{{- $name := last . | toString }}
{{- $known := (first .).Files.Get "settings.txt" | trim | splitList "\n" | join "|" | replace "\r" "" | replace "<NAME>" ".+" }}
{{- if and (hasPrefix "WAYMARK_" $name) (not (regexMatch (printf "^(%s)$" $known) $name)) }}
{{- fail (printf "%s is not a setting of Waymark. docs/settings.md lists them all." $name) }}
{{- end }}
{{- end }}
