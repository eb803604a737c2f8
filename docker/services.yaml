# The services of compose.yaml. Paths here and in .env start at the repository's root, as they do for `npm start`.
x-arena: &arena
  build: { context: ., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 40s
  env_file:
    - { path: .env, required: false }
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
    DATABASE_URL: postgresql://arena:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres/arena
    REDIS_URL: redis://redis
    ADMIN_TOKEN: ${ADMIN_TOKEN:?set it to a long random text}
    LLM_PROFILES: ${LLM_PROFILES:+/etc/arena/profiles.json}
    SEED_LEVELS_DIR: ${SEED_LEVELS_DIR:+/etc/arena/levels}
  # A mount cannot be left out, so an unset one shows something harmless that the arena does not read.
  volumes:
    - type: bind
      source: ${LLM_PROFILES:-docker/services.yaml}
      target: /etc/arena/profiles.json
      read_only: true
      bind: { create_host_path: false }
    - type: bind
      source: ${SEED_LEVELS_DIR:-docker}
      target: /etc/arena/levels
      read_only: true
      bind: { create_host_path: false }
  # For a model on this machine, which "localhost" does not reach from a container.
  extra_hosts: ['host.docker.internal:host-gateway']
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  api:
    <<: *arena
    command: [serve, --role, api]
    ports: ['3000:3000']

  worker:
    <<: *arena
    command: [serve, --role, worker]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: arena
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, arena]
      interval: 2s
      retries: 30

  # It needs no volume: all that it holds is rebuilt from PostgreSQL.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  database:
