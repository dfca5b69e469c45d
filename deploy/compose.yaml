# From the top of the project, with the token in .env: docker compose -f deploy/compose.yaml up -d

name: senet

services:
  senet:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      DATABASE_URL: /data/senet.db
    volumes:
      - data:/data
    # Docker doubles its pause after each quick failure, but only up to a minute.
    restart: unless-stopped
    stop_grace_period: 10s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
