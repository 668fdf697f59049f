name: Slipway plan
description: A read-only agent turns a big ask into a spec and a graph of tasks, which code checks and a person approves.
inputs:
  needs:
    description: '`toJSON(needs)`, with the claim job and the stages before this one.'
    required: true
  model-key:
    description: The model provider's key. It stays in the action, and the agent never sees it.
  model-url:
    description: The provider's address, if it is not Anthropic's own.
  github-token:
    description: Reads the repository and the ledger. It needs `contents` read access and no more.
    default: ${{ github.token }}
outputs:
  handoff:
    description: The id and digest of the artifact that holds this stage's result.
runs:
  using: node24
  main: index.mjs
