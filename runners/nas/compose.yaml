# Runners for one repository. docs/runners.md says how to start them, and what each wall is for.
name: slipway

x-runner: &runner
  build: .
  # The container ends with its job. Nothing that a job can write outlives the restart, but for the tool cache.
  restart: unless-stopped
  read_only: true
  tmpfs:
    - /tmp:mode=1777,exec,size=1g
  shm_size: 1g
  init: true
  stop_grace_period: 30s
  mem_limit: ${MEMORY:-6g}
  pids_limit: 4096
  cap_drop: [ALL]
  # For the entry script alone: to read the token, set the firewall, become the runner's user and pass signals on.
  cap_add: [DAC_OVERRIDE, NET_ADMIN, SETGID, SETPCAP, SETUID, KILL]
  secrets:
    - { source: token, target: /secret/token }
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: '3' }

services:
  agent:
    <<: *runner
    environment:
      REPOSITORY: ${REPOSITORY:?Put REPOSITORY=owner/name in .env}
      LABELS: self-hosted,linux,slipway-agent
      ALLOW: ${AGENT_ALLOW:-}
      DENY: ${AGENT_DENY:-}
    # What bubblewrap needs: namespaces, mounts and a /proc of its own.
    security_opt:
      - no-new-privileges:true
      - seccomp=./seccomp.json
      - apparmor=unconfined
      - systempaths=unconfined
    networks: [agent]
    volumes: ['agent-work:/work', 'agent-cache:/cache']

  # Starts only with `--profile control`. It opens no sandbox, so it keeps all of Docker's own walls.
  control:
    <<: *runner
    profiles: [control]
    environment:
      REPOSITORY: ${REPOSITORY:?Put REPOSITORY=owner/name in .env}
      LABELS: self-hosted,linux,slipway-control
      ALLOW: ${CONTROL_ALLOW:-}
      DENY: ${CONTROL_DENY:-}
    security_opt:
      - no-new-privileges:true
    networks: [control]
    volumes: ['control-work:/work', 'control-cache:/cache']

networks:
  agent: {}
  control: {}

volumes:
  agent-work: {}
  agent-cache: {}
  control-work: {}
  control-cache: {}

secrets:
  token:
    file: ./token
