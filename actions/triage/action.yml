name: Slipway triage
description: A read-only agent answers a question, asks about an unclear ask, sends a big one to the planner, or writes a small one's "Done when" lines.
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
  next:
    description: The stage that comes next in this run, if any.
  builders:
    description: If the builder is next, how many of them race.
  runner:
    description: As JSON, the labels of the runner that the task's areas need. Empty if any will do.
  handoff:
    description: The id and digest of the artifact that holds this stage's result.
runs:
  using: node24
  main: index.mjs
