name: Slipway staging-deploy
description: Deploys a commit of the default branch, waits until health shows it, and rolls back if it does not.
inputs:
  sha:
    description: The commit to put on staging. Its config names the commands. Required without `release`.
  before:
    description: The default branch's commit before the merge. Staging rolls back to it if no healthy commit is known.
  release:
    description: The `release` output of the coordinator's `release-gate` step. With it, the deploy goes to production.
  env:
    description: '`NAME=value` lines for the deploy and health commands. The values are kept out of logs and comments.'
  github-token:
    description: Reads the repository. It needs `contents` read access and no more.
    default: ${{ github.token }}
outputs:
  handoff:
    description: The id and digest of the artifact that says how it went.
runs:
  using: node24
  main: index.mjs
