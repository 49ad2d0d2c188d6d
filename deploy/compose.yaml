# Warcourt, PostgreSQL and Caddy. See docs/hosting.md, "In containers".
name: warcourt

services:
  warcourt:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Every WARCOURT_ variable in there is an option of `warcourt serve`.
    env_file: .env
    environment:
      WARCOURT_DATABASE: postgresql://warcourt@postgres/warcourt
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in deploy/.env}
      WARCOURT_ALLOW_HOST: ${DOMAIN:?set DOMAIN in deploy/.env}
      WARCOURT_PUBLIC_URL: https://${DOMAIN}
      # It publishes no port, so only Caddy reaches it, and Caddy writes these headers afresh.
      WARCOURT_TRUSTED_PROXY: "*"
    depends_on:
      postgres:
        condition: service_healthy
    networks: [front, back]
    init: true
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: warcourt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, which the server that only sets up a new database does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, warcourt]
      interval: 5s
      start_period: 60s
    volumes:
      - games:/var/lib/postgresql/data
    networks: [back]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: warcourt:8765
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    restart: unless-stopped

networks:
  front:
  back:
    internal: true

volumes:
  games:
  certificates:
