name: Slipway staging-deploy
description: Deploys a commit of the default branch, and waits until health shows it.
inputs:
  sha:
    description: The commit to deploy. Its config names the commands.
    required: true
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
