# Tells whether a person with write access asks for a release. It stands outside production.yml's concurrency group,
# where a stranger's comment would replace a release that is waiting. No expression can tell who has write access.
name: Slipway production door

on:
  workflow_call:
    outputs:
      admitted:
        description: "`true` if the run may join the line for production."
        value: ${{ jobs.door.outputs.admitted }}

permissions: {}

jobs:
  door:
    runs-on: ${{ vars.SLIPWAY_CONTROL_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 10
    permissions: {}
    outputs:
      admitted: ${{ steps.door.outputs.admitted }}
    steps:
      - id: door
        uses: $/actions/coordinator
        with:
          step: release-door
