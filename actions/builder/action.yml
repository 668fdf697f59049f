name: Slipway builder
description: An agent makes the change with the tests locked, until Slipway's own run of the checks passes.
inputs:
  needs:
    description: '`toJSON(needs)`, with the claim job and the stages before this one.'
    required: true
  lane:
    description: In a race, the name of this job, which is also that of its agent in the config.
    default: builder
  model-key:
    description: The model provider's key. It stays in the action, and the agent never sees it.
  model-url:
    description: The provider's address, if it is not Anthropic's own.
  database-admin-url:
    description: A PostgreSQL login with which Slipway makes the task's own database. It stays in the action.
  github-token:
    description: Reads the repository and the ledger. It needs `contents` read access and no more.
    default: ${{ github.token }}
outputs:
  next:
    description: The stage that comes next in this run, if any.
  runner:
    description: As JSON, the labels of the runner that the task's areas need. Empty if any will do.
  handoff:
    description: The id and digest of the artifact that holds this stage's result.
runs:
  using: node24
  main: index.mjs
