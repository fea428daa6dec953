# One wire on one machine. docs/deployment.md says how to write infra/.env.
name: nightdesk

x-locked: &locked
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-settings: &settings
  NIGHTDESK_GRACE_SECONDS: "20"
  NIGHTDESK_NATS_URL: nats://nightdesk:${NATS_PASSWORD:?}@nats:4222

x-redis: &redis
  NIGHTDESK_REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379

x-service: &service
  <<: *locked
  image: nightdesk:0.1.0
  pull_policy: never
  environment: *settings
  tmpfs: [/tmp]
  stop_grace_period: 30s
  depends_on:
    nats: { condition: service_healthy }
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9090/readyz')"]
    interval: 15s
    timeout: 10s
    start_period: 2m

services:
  gateway:
    <<: *service
    build: { context: .., dockerfile: infra/Dockerfile }
    command: [serve, gateway]
    ports: ["127.0.0.1:8000:8000"]
    environment:
      <<: [*settings, *redis]
      NIGHTDESK_HOST: 0.0.0.0
      NIGHTDESK_OPERATOR_TOKEN: ${NIGHTDESK_OPERATOR_TOKEN:?}
      NIGHTDESK_INIT: ${NIGHTDESK_INIT:-token}
      NIGHTDESK_PROXIES: ${NIGHTDESK_PROXIES:-0}
  projector:
    <<: *service
    command: [serve, projector]
    environment:
      <<: [*settings, *redis]
  discovery:
    <<: *service
    command: [serve, discovery]
  editor:
    <<: *service
    command: [serve, editor]
    env_file: [{ path: model-keys.env, required: false }]
  writer:
    <<: *service
    command: [serve, writer]
    env_file: [{ path: model-keys.env, required: false }]
  memory:
    <<: *service
    command: [serve, memory]
  delivery:
    <<: *service
    command: [serve, delivery]
    env_file: [{ path: destinations.env, required: false }]

  nats:
    <<: *locked
    image: nats:2.10.27-alpine
    command: [nats-server, --config, /etc/nats/nats.conf]
    environment:
      QUOTED_PASSWORD: '"${NATS_PASSWORD:?}"'
    volumes:
      - ./kubernetes/nats.conf:/etc/nats/nats.conf:ro
      - log:/data
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      start_period: 2m
  redis:
    <<: *locked
    image: redis:7.4-alpine
    user: redis
    command: [redis-server, /etc/redis/redis.conf, --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    volumes:
      - ./kubernetes/redis.conf:/etc/redis/redis.conf:ro
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s

volumes:
  log:
