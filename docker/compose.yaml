# From the repository's root, with POSTGRES_PASSWORD and ADMIN_TOKEN in .env:
#   docker compose -f docker/compose.yaml --env-file .env up --build --scale worker=2
name: agent-arena

x-arena: &arena
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 40s
  env_file:
    - { path: ../.env, required: false }
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
    DATABASE_URL: postgresql://arena:${POSTGRES_PASSWORD:?set it to letters and digits}@postgres/arena
    REDIS_URL: redis://redis
    ADMIN_TOKEN: ${ADMIN_TOKEN:?set it to a long random text}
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
