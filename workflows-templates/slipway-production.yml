# Save as .github/workflows/slipway-production.yml, and put the owner of your copy of Slipway in the two `uses` lines.
name: Slipway production

on:
  issue_comment: { types: [created] }
  workflow_dispatch:
    inputs:
      what: { description: 'major, minor or patch, a staged commit, or both. Leave it empty for the newest.', type: string }

permissions: {}

jobs:
  door:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.comment.user.type == 'User' && contains(github.event.comment.body, '/release'))
    uses: OWNER/slipway/.github/workflows/production-door.yml@v1
    permissions: {}

  production:
    needs: [door]
    if: needs.door.outputs.admitted == 'true'
    uses: OWNER/slipway/.github/workflows/production.yml@v1
    permissions: { actions: read, contents: write, deployments: write, issues: write, pull-requests: write }
    secrets:
      PRODUCTION_ENV: ${{ secrets.PRODUCTION_ENV }}
