# Waymark on one host. Run ./init first; docs/one-host.md has the rest.
name: waymark

x-server: &server
  restart: unless-stopped
  logging:
    driver: local

x-service: &service
  <<: *server
  read_only: true
  # Netty and the compression libraries unpack native code here.
  tmpfs: ["/tmp:exec"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 768m
  stop_grace_period: 60s
  env_file: &settings [settings.env, proxies.env]
  healthcheck:
    test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9000 && printf 'GET /q/health/ready HTTP/1.0\\r\\n\\r\\n' >&3 && head -1 <&3 | grep -q 200"]
    interval: 5s
    start_period: 2m

x-site: &site
  WAYMARK_SHORT_URL: https://${SHORT_HOST:?Run ./init first}
  WAYMARK_CONSOLE_URL: https://${CONSOLE_HOST:?Run ./init first}
  WAYMARK_LOG_JSON: "true"

# For a GeoIP database, replacement pages and any other file that a setting names.
x-files: &files ./files:/files:ro

x-redis: &redis
  WAYMARK_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379

x-kafka: &kafka
  WAYMARK_KAFKA_SERVERS: kafka:9092

x-oidc: &oidc
  WAYMARK_OIDC_ISSUER: ${OIDC_ISSUER:-https://${CONSOLE_HOST}/sso/realms/waymark}
  WAYMARK_OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-waymark-console}

x-internal: &internal
  WAYMARK_INTERNAL_TOKEN: ${INTERNAL_TOKEN:?}
  WAYMARK_CREATE_URL: http://create:8080
  WAYMARK_ANALYTICS_URL: http://analytics:8080

services:
  caddy:
    <<: *server
    image: caddy:2.11
    # Caddy wants its list of proxies separated by spaces.
    command:
      - sh
      - -c
      - CADDY_TRUSTED_PROXIES=$$(echo "$$CADDY_TRUSTED_PROXIES" | tr , ' ') exec caddy run --config /etc/waymark/compose/Caddyfile
    env_file: *settings
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      SHORT_HOST: ${SHORT_HOST}
      CONSOLE_HOST: ${CONSOLE_HOST}
      WAYMARK_CREATE_UPSTREAM: create:8080
      WAYMARK_REDIRECT_UPSTREAM: redirect:8080
      WAYMARK_CONSOLE_UPSTREAM: console:8080
    volumes:
      - ./Caddyfile:/etc/waymark/compose/Caddyfile:ro
      - ../caddy:/etc/waymark/caddy:ro
      - caddy:/data
    networks:
      default:
        # The services reach Keycloak by its public name, without leaving the host.
        aliases: ["${CONSOLE_HOST}"]

  postgres:
    <<: *server
    image: postgres:18
    command: [postgres, --max_connections=300, --shared_buffers=512MB, --log_min_error_statement=panic, --log_error_verbosity=terse]
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      CREATE_DB_PASSWORD: ${CREATE_DB_PASSWORD:?}
      REDIRECT_DB_PASSWORD: ${REDIRECT_DB_PASSWORD:?}
      ANALYTICS_DB_PASSWORD: ${ANALYTICS_DB_PASSWORD:?}
      ABUSE_DB_PASSWORD: ${ABUSE_DB_PASSWORD:?}
      EXPORT_DB_PASSWORD: ${EXPORT_DB_PASSWORD:?}
      KEYCLOAK_DB_PASSWORD: ${KEYCLOAK_DB_PASSWORD:?}
    volumes:
      - ../postgres/roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
      - ./keycloak.sql:/docker-entrypoint-initdb.d/keycloak.sql:ro
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      start_period: 1m

  redis:
    <<: *server
    image: redis:7.4
    command: [redis-server, --save, "", --maxmemory, 512mb, --maxmemory-policy, allkeys-lru, --requirepass, "${REDIS_PASSWORD}"]

  kafka:
    <<: *server
    image: apache/kafka:4.1.2
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # There is no replica to rely on, so each write is synced.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "1"
      # Compacted early: after a crash, a long offsets log can stall every consumer group for minutes.
      KAFKA_OFFSETS_TOPIC_SEGMENT_BYTES: "1048576"
      KAFKA_HEAP_OPTS: -Xmx512m
    volumes: ["kafka:/var/lib/kafka/data"]

  keycloak:
    <<: *server
    image: quay.io/keycloak/keycloak:26.7.3
    command: [start, --import-realm]
    mem_limit: 1g
    environment:
      KC_DB: postgres
      KC_DB_URL: jdbc:postgresql://postgres:5432/keycloak
      KC_DB_USERNAME: keycloak
      KC_DB_PASSWORD: ${KEYCLOAK_DB_PASSWORD}
      KC_CACHE: local
      KC_HOSTNAME: https://${CONSOLE_HOST}/sso
      KC_HTTP_ENABLED: "true"
      KC_HTTP_RELATIVE_PATH: /sso
      KC_PROXY_HEADERS: xforwarded
      KC_BOOTSTRAP_ADMIN_USERNAME: keycloak
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_ADMIN_PASSWORD:?}
      # These fill in waymark-realm.json.
      CONSOLE_HOST: ${CONSOLE_HOST}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:?}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
    volumes: ["./waymark-realm.json:/opt/keycloak/data/import/waymark-realm.json:ro"]
    depends_on:
      postgres: {condition: service_healthy}

  create:
    <<: *service
    image: ${IMAGE_REPOSITORY}/create:${IMAGE_TAG}
    environment:
      <<: [*site, *redis, *kafka, *oidc, *internal]
      WAYMARK_MAPPING_DB_URL: &mapping postgresql://postgres:5432/waymark_mapping
      WAYMARK_MAPPING_DB_USER: waymark_create
      WAYMARK_MAPPING_DB_PASSWORD: ${CREATE_DB_PASSWORD}
      WAYMARK_CODES_KEY: ${CODES_KEY:?}
      # Compose replaces every container at once, so no older replica stays.
      WAYMARK_UPGRADE_FINISHED: "true"
    volumes: ["create:/data", *files]
    depends_on: &after-servers
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
      kafka: {condition: service_started}

  redirect:
    <<: *service
    image: ${IMAGE_REPOSITORY}/redirect:${IMAGE_TAG}
    mem_limit: 1g
    environment:
      <<: [*site, *redis, *kafka]
      WAYMARK_MAPPING_DB_URL: *mapping
      WAYMARK_CREATE_URL: http://create:8080
      WAYMARK_MAPPING_DB_USER: waymark_redirect
      WAYMARK_MAPPING_DB_PASSWORD: ${REDIRECT_DB_PASSWORD}
    volumes: ["redirect:/data", *files]
    depends_on: &after-migration
      create: {condition: service_healthy}

  analytics:
    <<: *service
    image: ${IMAGE_REPOSITORY}/analytics:${IMAGE_TAG}
    environment:
      <<: [*site, *kafka, *oidc, *internal]
      WAYMARK_ANALYTICS_DB_URL: postgresql://postgres:5432/waymark_analytics
      WAYMARK_ANALYTICS_DB_USER: waymark_analytics
      WAYMARK_ANALYTICS_DB_PASSWORD: ${ANALYTICS_DB_PASSWORD}
    volumes: ["analytics:/data", *files]
    depends_on: *after-servers

  abuse:
    <<: *service
    image: ${IMAGE_REPOSITORY}/abuse:${IMAGE_TAG}
    environment:
      <<: [*site, *kafka, *oidc, *internal]
      WAYMARK_MAPPING_DB_URL: *mapping
      WAYMARK_MAPPING_DB_USER: waymark_abuse
      WAYMARK_MAPPING_DB_PASSWORD: ${ABUSE_DB_PASSWORD}
      WAYMARK_ABUSE_DB_URL: postgresql://postgres:5432/waymark_abuse
      WAYMARK_ABUSE_DB_USER: waymark_abuse
      WAYMARK_ABUSE_DB_PASSWORD: ${ABUSE_DB_PASSWORD}
    volumes: ["abuse:/data", *files]
    depends_on: *after-migration

  export:
    <<: *service
    image: ${IMAGE_REPOSITORY}/export:${IMAGE_TAG}
    environment:
      <<: [*site, *oidc, *internal]
      WAYMARK_MAPPING_DB_URL: *mapping
      WAYMARK_MAPPING_DB_USER: waymark_export
      WAYMARK_MAPPING_DB_PASSWORD: ${EXPORT_DB_PASSWORD}
      WAYMARK_EXPORT_DB_URL: postgresql://postgres:5432/waymark_export
      WAYMARK_EXPORT_DB_USER: waymark_export
      WAYMARK_EXPORT_DB_PASSWORD: ${EXPORT_DB_PASSWORD}
    volumes: ["export:/data", *files]
    depends_on: *after-migration

  console:
    <<: *service
    image: ${IMAGE_REPOSITORY}/console:${IMAGE_TAG}
    mem_limit: 384m
    environment:
      <<: [*site, *oidc]
      WAYMARK_API_URL: http://caddy:8081
      WAYMARK_OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET}
      WAYMARK_CONSOLE_SESSION_KEY: ${CONSOLE_SESSION_KEY:?}
    # For uploads, while they are read.
    volumes: ["console:/data", *files]

networks:
  default:
    # Without it Docker relays IPv6 connections, and all those visitors get the gateway's address.
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: ${SUBNET:-172.30.88.0/24}
        - subnet: ${SUBNET6:-fd57:6179:6d6b::/64}

volumes:
  caddy:
  postgres:
  kafka:
  create:
  redirect:
  analytics:
  abuse:
  export:
  console:
