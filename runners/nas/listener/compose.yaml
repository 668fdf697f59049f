# `slipway listen`, from this checkout. docs/listener.md says how to start it.
# It is a project of its own, so it shares no network, volume or token with the runners.
name: slipway-listener

services:
  listener:
    build:
      context: ../../..
      dockerfile: runners/nas/listener/Dockerfile
    restart: unless-stopped
    read_only: true
    init: true
    # Time to pass on what it still holds.
    stop_grace_period: 60s
    mem_limit: 512m
    pids_limit: 64
    cap_drop: [ALL]
    security_opt:
      - no-new-privileges:true
    environment:
      REPOSITORY: ${REPOSITORY:?Put REPOSITORY=owner/name in .env}
      # Named apart, because Compose would prefer a GH_TOKEN of your shell to the one in .env.
      GH_TOKEN: ${LISTENER_TOKEN:?Put LISTENER_TOKEN=… in .env}
      SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:-}
      SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:-}
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_USERS: ${TELEGRAM_USERS:-}
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: '3' }
