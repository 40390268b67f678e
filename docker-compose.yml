# The deployed wiring. docs/operators.md says how to make the .env file that it needs.
name: flagplot

x-process: &process
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    # The default driver never deletes a log.
    driver: local
  healthcheck:
    test: [CMD, flagplot, health]
    interval: 30s
    timeout: 10s
    start_period: 60s
    start_interval: 3s

# Each process is given only the secrets that it uses.
x-listening: &listening
  FLAGPLOT_HOST: 0.0.0.0
  FLAGPLOT_MONITOR_PORT: "9100"

x-grpc: &grpc
  FLAGPLOT_SECRET: ${FLAGPLOT_SECRET:?set it in .env}
  FLAGPLOT_EVENTLOG_ADDRESS: eventlog:7001
  FLAGPLOT_WEATHER_ADDRESS: weather:7002
  FLAGPLOT_COMMAND_ADDRESS: command:7003
  FLAGPLOT_MOVEMENT_ADDRESS: movement:7004
  FLAGPLOT_COMMUNICATIONS_ADDRESS: communications:7005
  FLAGPLOT_LOGISTICS_ADDRESS: logistics:7006
  FLAGPLOT_CLUB_ADDRESS: club:7007
  FLAGPLOT_WEB_ADDRESS: web:8000

x-database: &database
  FLAGPLOT_DATABASE_URL: postgresql://flagplot:${POSTGRES_PASSWORD:?set it in .env}@postgres/flagplot

x-broker: &broker
  FLAGPLOT_BROKER_URL: amqp://flagplot:${RABBITMQ_PASSWORD:?set it in .env}@rabbitmq

x-rules: &rules
  <<: *process
  environment:
    <<: [*listening, *grpc]

x-worker: &worker
  <<: *process
  environment:
    <<: [*listening, *broker]
    FLAGPLOT_WORKER_PROCESSES: ${FLAGPLOT_WORKER_PROCESSES:-}
  depends_on:
    rabbitmq: &healthy
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    user: postgres
    stop_grace_period: 30s
    environment:
      POSTGRES_USER: flagplot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - campaigns:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that makes a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=flagplot]
      interval: 10s
      start_period: 60s

  # Its queues hold nothing that will not be sent again, so it keeps no volume.
  rabbitmq:
    image: rabbitmq:4.1
    restart: unless-stopped
    # A health check run as root can write the Erlang cookie first, and lock the broker out of it.
    user: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: flagplot
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, rabbitmq-diagnostics, --quiet, check_port_connectivity]
      interval: 30s
      start_period: 60s

  eventlog:
    <<: *process
    command: [flagplot, service, eventlog]
    environment:
      <<: [*listening, *grpc, *database]
    depends_on:
      postgres: *healthy

  weather:
    <<: *rules
    command: [flagplot, service, weather]

  command:
    <<: *rules
    command: [flagplot, service, command]

  movement:
    <<: *rules
    command: [flagplot, service, movement]

  communications:
    <<: *rules
    command: [flagplot, service, communications]

  logistics:
    <<: *rules
    command: [flagplot, service, logistics]

  gunfire:
    <<: *worker
    command: [flagplot, service, gunfire]

  torpedo_mine:
    <<: *worker
    command: [flagplot, service, torpedo_mine]

  air:
    <<: *worker
    command: [flagplot, service, air]

  forecast:
    <<: *worker
    command: [flagplot, service, forecast]
    environment:
      <<: [*listening, *broker]
      FLAGPLOT_FORECAST_PROCESSES: ${FLAGPLOT_FORECAST_PROCESSES:-}
    # A tenth of the usual share of a busy core. Its niceness counts only inside its own container.
    cpu_shares: 102

  orchestrator:
    <<: *process
    command: [flagplot, service, orchestrator]
    environment:
      <<: [*listening, *grpc, *broker]
      FLAGPLOT_CAMPAIGNS_AT_ONCE: ${FLAGPLOT_CAMPAIGNS_AT_ONCE:-}
      FLAGPLOT_RESEND_S: ${FLAGPLOT_RESEND_S:-}
      FLAGPLOT_LEASE_S: ${FLAGPLOT_LEASE_S:-}
    depends_on:
      eventlog: *healthy
      weather: *healthy
      command: *healthy
      movement: *healthy
      communications: *healthy
      logistics: *healthy
      gunfire: *healthy
      torpedo_mine: *healthy
      air: *healthy

  club:
    <<: *process
    command: [flagplot, service, club]
    environment:
      <<: [*listening, *grpc, *database, *broker]
      FLAGPLOT_GRPC_PORT: "50051"
      FLAGPLOT_HOST_TOKEN: ${FLAGPLOT_HOST_TOKEN:?set it in .env}
      FLAGPLOT_PUBLIC_URL: ${FLAGPLOT_PUBLIC_URL:-http://127.0.0.1:8000}
      FLAGPLOT_SMTP_URL: ${FLAGPLOT_SMTP_URL:-}
      FLAGPLOT_MAIL_FROM: ${FLAGPLOT_MAIL_FROM:-}
      FLAGPLOT_CALLS_A_MINUTE: ${FLAGPLOT_CALLS_A_MINUTE:-}
      FLAGPLOT_FORECAST_PROCESSES: ${FLAGPLOT_FORECAST_PROCESSES:-}
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:50051:50051
    depends_on:
      eventlog: *healthy
      weather: *healthy
      command: *healthy
      communications: *healthy

  web:
    <<: *process
    command: [flagplot, service, web]
    environment:
      <<: *listening
      FLAGPLOT_PORT: "8000"
      FLAGPLOT_CLUB_ADDRESS: club:7007
      FLAGPLOT_PUBLIC_URL: ${FLAGPLOT_PUBLIC_URL:-http://127.0.0.1:8000}
    ports:
      - ${PUBLISH_ON:-127.0.0.1}:${PAGES_PORT:-8000}:8000
    depends_on:
      club: *healthy

  # Started by `docker compose --profile metrics up`. Its figures show when a battle is on, so it stays on loopback.
  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [metrics]
    user: nobody
    restart: unless-stopped
    volumes:
      - ./infra/prometheus.yml:/etc/prometheus/prometheus.yml:ro
    ports:
      - 127.0.0.1:9090:9090

volumes:
  campaigns:
