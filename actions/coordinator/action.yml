name: Slipway coordinator
description: Claims a task for a run, publishes what the run made, records a deploy, or guards and records a release.
inputs:
  step:
    description: '`claim`, `publish`, `watch-deploy`, `record`, `release-door`, `release-gate` or `release-record`.'
    required: true
  issue:
    description: The issue's number, for `claim`, `publish` and `record`.
  needs:
    description: '`toJSON(needs)`, for `publish`, `record` and `release-record`.'
  deploy:
    description: For `release-gate`, whether deploys are on.
    default: 'true'
  app-id:
    description: The optional GitHub App's id.
  app-key:
    description: That App's private key. A token is minted from it each time that one is needed.
  github-token:
    description: Needs the permissions that Slipway's own workflow gives this job.
    default: ${{ github.token }}
outputs:
  ledger:
    description: From `claim`, the ledger commit that holds this run's claim. Empty if there is nothing to do.
  builders:
    description: If the builder is next, how many of them race.
  runner:
    description: From `claim`, as JSON, the labels of the runner that the task's areas need. From `release-gate`, those of `production.runner`. Empty if any will do.
  control-runner:
    description: From `claim` and `release-gate`, as JSON, the labels of `runners.control`. Like the next three, it is empty if the config names none.
  agent-runner:
    description: From `claim`, those of `runners.agent`.
  proof-runner:
    description: From `claim`, those of `runners.proof`.
  deploy-runner:
    description: From `release-gate`, those of `runners.deploy`.
  host-database:
    description: From `claim`, `true` if the host-proof job needs the PostgreSQL admin's login.
  next:
    description: From `claim`, the stage to begin with.
  why:
    description: From `watch-deploy`, why it has cancelled the run, if it has.
  admitted:
    description: From `release-door`, `true` if a person with write access asks for a release.
  release:
    description: From `release-gate`, as JSON, what to release. Empty if nothing.
runs:
  using: node24
  main: index.mjs
