# From the repository's root, with POSTGRES_PASSWORD and ADMIN_TOKEN in .env:
#   docker compose -f docker/compose.yaml --env-file .env up --build --scale worker=2
name: agent-arena

include:
  - { path: services.yaml, project_directory: .. }
