# Puts a commit that was healthy on staging into production, when a person with write access asks.
name: Slipway production

on:
  workflow_call:
    secrets:
      PRODUCTION_ENV:
        description: NAME=value lines for the deploy and health commands.
        required: false

permissions: {}

# The next release must see this one's tag. A run that joins the group replaces the one that waits there, so callers
# let a run in only after production-door.yml has.
concurrency:
  group: slipway-production

jobs:
  gate:
    runs-on: ${{ vars.SLIPWAY_CONTROL_RUNNER || 'ubuntu-latest' }} # no job has read the config yet
    timeout-minutes: 30
    permissions:
      actions: read # when a manual run was asked for
      contents: read # the config, the tags and what was healthy
      deployments: read # when each commit reached staging
      issues: write # says why not
      pull-requests: write # the same, on a pull request
    outputs:
      release: ${{ steps.gate.outputs.release }}
      runner: ${{ steps.gate.outputs.runner }}
      control-runner: ${{ steps.gate.outputs.control-runner }}
      deploy-runner: ${{ steps.gate.outputs.deploy-runner }}
    steps:
      - id: gate
        uses: $/actions/coordinator
        with:
          step: release-gate
          deploy: ${{ vars.SLIPWAY_DEPLOY != 'off' }}

  deploy:
    needs: [gate]
    if: needs.gate.outputs.release != ''
    runs-on: ${{ fromJSON(needs.gate.outputs.runner || needs.gate.outputs.deploy-runner || '"ubuntu-latest"') }}
    timeout-minutes: 360
    environment:
      name: production
      deployment: false # GitHub's own record would name the default branch's tip, which may never have been staged
    permissions:
      contents: read
    outputs:
      handoff: ${{ steps.deploy.outputs.handoff }}
    steps:
      - id: deploy
        uses: $/actions/staging-deploy
        with:
          release: ${{ needs.gate.outputs.release }}
          env: ${{ secrets.PRODUCTION_ENV }}

  record:
    needs: [gate, deploy]
    if: always() && needs.gate.outputs.release != ''
    runs-on: ${{ fromJSON(needs.gate.outputs.control-runner || toJSON(vars.SLIPWAY_CONTROL_RUNNER || 'ubuntu-latest')) }}
    timeout-minutes: 30
    permissions:
      contents: write # the tag and the release notes
      deployments: write # records the deployment
      issues: write # answers in the thread
      pull-requests: write # the same, on a pull request
    steps:
      - uses: $/actions/coordinator
        with:
          step: release-record
          needs: ${{ toJSON(needs) }}
