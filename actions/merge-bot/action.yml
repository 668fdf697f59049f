name: Slipway merge-bot
description: Looks after every open task, and merges the verified and reviewed commits whose checks are green.
inputs:
  deploy:
    description: Whether merges go on to staging, where the config has a `staging` block.
    default: 'true'
  github-token:
    description: Needs the permissions that Slipway's own workflow gives this job.
    default: ${{ github.token }}
outputs:
  sha:
    description: The merge to put on staging, if there is one.
  issue:
    description: The number of that merge's issue.
runs:
  using: node24
  main: index.mjs
