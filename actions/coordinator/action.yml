name: Slipway coordinator
description: Claims a task for a run, publishes what the run made, or records a deploy.
inputs:
  step:
    description: '`claim`, `publish` or `record`.'
    required: true
  issue:
    description: The issue's number.
    required: true
  needs:
    description: '`toJSON(needs)`, for `publish` and `record`.'
  github-token:
    description: Needs the permissions that Slipway's own workflow gives this job.
    default: ${{ github.token }}
outputs:
  ledger:
    description: From `claim`, the ledger commit that holds this run's claim. Empty if there is nothing to do.
  runner:
    description: From `claim`, as JSON, the labels of the runner that the task's areas need. Empty if any will do.
  next:
    description: From `claim`, the stage to begin with.
runs:
  using: node24
  main: index.mjs
