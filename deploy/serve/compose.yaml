# Waymark in one process, with PostgreSQL and Caddy, on a Linux host. Run ./init first; docs/serve.md has the rest.
#
# Waymark and Caddy use the host's network. So visitors keep their own addresses, also over IPv6, and Caddy connects
# from loopback, which Waymark can trust. Nothing but Caddy listens on a public address.
name: waymark-serve

x-server: &server
  restart: unless-stopped
  logging:
    driver: local

x-settings: &settings [settings.env, proxies.env]

services:
  waymark:
    <<: *server
    image: ${IMAGE:?Run ./init first}
    network_mode: host
    init: true
    read_only: true
    # Netty and the compression libraries unpack native code here.
    tmpfs: ["/tmp:exec"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1536m
    stop_grace_period: 90s
    env_file: *settings
    environment:
      WAYMARK_SHORT_URL: https://${SHORT_HOST:?Run ./init first}
      WAYMARK_CONSOLE_URL: https://${CONSOLE_HOST:?Run ./init first}
      WAYMARK_HTTP_HOST: 127.0.0.1
      WAYMARK_PORT: "8080"
      WAYMARK_DB_URL: postgresql://127.0.0.1:${POSTGRES_PORT:-5433}/waymark
      WAYMARK_DB_USER: waymark
      WAYMARK_DB_PASSWORD: ${DB_PASSWORD:?Run ./init first}
    volumes: ["waymark:/data", "./files:/files:ro"]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8080 4<>/dev/tcp/127.0.0.1/8081"]
      interval: 10s
      start_period: 2m
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    <<: *server
    image: postgres:18
    command: [postgres, --shared_buffers=256MB, --log_min_error_statement=panic, --log_error_verbosity=terse]
    shm_size: 256m
    ports: ["127.0.0.1:${POSTGRES_PORT:-5433}:5432"]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Run ./init first}
      DB_PASSWORD: ${DB_PASSWORD}
    volumes:
      - ./database.sql:/docker-entrypoint-initdb.d/database.sql:ro
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      start_period: 1m

  caddy:
    <<: *server
    image: caddy:2.11
    network_mode: host
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    # Caddy wants its list of proxies separated by spaces.
    command:
      - sh
      - -c
      - CADDY_TRUSTED_PROXIES=$$(echo "$$CADDY_TRUSTED_PROXIES" | tr , ' ') exec caddy run --config /etc/waymark/serve/Caddyfile
    env_file: *settings
    environment:
      SHORT_HOST: ${SHORT_HOST}
      CONSOLE_HOST: ${CONSOLE_HOST}
    volumes:
      - ./Caddyfile:/etc/waymark/serve/Caddyfile:ro
      - ../caddy:/etc/waymark/caddy:ro
      - caddy:/data

volumes:
  waymark:
  postgres:
  caddy:
