# The servers that operators.yaml points at. It assumes a Strimzi cluster named "events", with a TLS listener on 9093
# that uses SCRAM-SHA-512.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: waymark-postgres}
spec:
  instances: 3
  storage: {size: 100Gi}
  postgresql:
    parameters: {max_connections: "400"}
    # A link that was acknowledged must survive a failover.
    synchronous: {method: any, number: 1}
  managed:
    roles:
      - {name: waymark_create, login: true, passwordSecret: {name: waymark-db-create}}
      - {name: waymark_redirect, login: true, passwordSecret: {name: waymark-db-redirect}}
      - {name: waymark_analytics, login: true, passwordSecret: {name: waymark-db-analytics}}
      - {name: waymark_abuse, login: true, passwordSecret: {name: waymark-db-abuse}}
      - {name: waymark_export, login: true, passwordSecret: {name: waymark-db-export}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: waymark-mapping}
spec: {name: waymark_mapping, owner: waymark_create, cluster: {name: waymark-postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: waymark-analytics}
spec: {name: waymark_analytics, owner: waymark_analytics, cluster: {name: waymark-postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: waymark-abuse}
spec: {name: waymark_abuse, owner: waymark_abuse, cluster: {name: waymark-postgres}}
---
apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: waymark-export}
spec: {name: waymark_export, owner: waymark_export, cluster: {name: waymark-postgres}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: waymark-kafka
  labels: {strimzi.io/cluster: events}
spec:
  authentication: {type: scram-sha-512}
  authorization:
    type: simple
    acls:
      - resource: {type: topic, name: waymark., patternType: prefix}
        operations: [Create, Describe, DescribeConfigs, AlterConfigs, Read, Write]
      - resource: {type: group, name: waymark., patternType: prefix}
        operations: [Read]
