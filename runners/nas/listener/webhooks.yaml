# Laid over compose.yaml, this opens the port for alarms on the NAS's loopback, for a reverse proxy with TLS.
services:
  listener:
    command: [--port=8377, --host=0.0.0.0]
    ports: ['127.0.0.1:8377:8377']
    environment:
      ALERTMANAGER_SECRET: ${ALERTMANAGER_SECRET:-}
      CLOUDWATCH_TOPICS: ${CLOUDWATCH_TOPICS:-}
      GRAFANA_SECRET: ${GRAFANA_SECRET:-}
      SENTRY_SECRET: ${SENTRY_SECRET:-}
