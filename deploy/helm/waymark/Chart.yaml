apiVersion: v2
name: waymark
description: A URL shortener whose links keep their promises
type: application
version: 1.1.0
appVersion: 1.1.0
# For the sleep action of preStop hooks.
kubeVersion: ">=1.30.0-0"
