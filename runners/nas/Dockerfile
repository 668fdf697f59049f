# GitHub's image gives only the runner. Its sudo and its Docker client stay behind.
FROM ghcr.io/actions/actions-runner:2.338.2@sha256:759a1d94a15b05941aba5196974ff43fe15b4cbba29b694b35cbc32a1166b232 AS runner

# Debian, because Ubuntu's Chromium is a snap, which cannot start in the sandbox.
FROM node:24.22.2-trixie-slim@sha256:0820eaa85e07d0490446dd01d14707e17e6108a36988cf374899cd057eb3812d

# In order: what the runner needs, the entry script, Slipway and its sandbox, the browser proof, and most projects.
# Add your own project's packages to the last line.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    ca-certificates libicu76 libkrb5-3 libssl3t64 zlib1g \
    curl jq nftables \
    git bubblewrap ripgrep socat \
    chromium fonts-liberation \
    build-essential openssh-client python3 python3-pip python3-venv \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 1001 --user-group --no-create-home --home-dir /work/home runner \
  && install --directory --owner runner --group runner /work /cache \
  && install --directory --mode 700 /secret

COPY --from=runner --chown=0:0 /home/runner /usr/local/share/actions-runner
COPY one-job.sh /usr/local/bin/one-job.sh

ENV LANG=C.UTF-8 \
  JOB_UID=1001 \
  RUNNER_SOURCE=/usr/local/share/actions-runner \
  RUNNER_TOOL_CACHE=/cache \
  TOKEN_FILE=/secret/token \
  WORK=/work

# It starts as root, to read the token and close the network, and gives up every right before the runner starts.
ENTRYPOINT ["/bin/bash", "/usr/local/bin/one-job.sh"]
