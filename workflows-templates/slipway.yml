# Save as .github/workflows/slipway.yml, and put the owner of your copy of Slipway in the two `uses` lines.
name: Slipway

on:
  issues: { types: [labeled] }
  workflow_dispatch:
    inputs:
      issue: { description: 'The issue to work on. Leave it empty to merge and stage what is ready.', type: string }
  # These tell Slipway that a check has ended, or that you merged one of its pull requests.
  # zizmor: ignore[dangerous-triggers] No code, artifact or text of the run that ended is used.
  workflow_run: { workflows: [CI], types: [completed] } # name your own CI workflows here
  check_suite: { types: [completed] }
  status:
  pull_request: { types: [closed] }
  schedule: [{ cron: '17 */6 * * *' }] # catches whatever those missed

permissions: {}

jobs:
  task:
    # Any label counts until the task has a state: of several added together, GitHub may deliver only the last.
    if: >-
      inputs.issue || (contains(github.event.issue.labels.*.name, 'agent') &&
      (github.event.label.name == 'agent' || !contains(toJSON(github.event.issue.labels.*.name), '"agent:')))
    uses: OWNER/slipway/.github/workflows/task.yml@v1
    permissions: { actions: write, checks: write, contents: write, issues: write, pull-requests: write }
    with:
      issue: ${{ inputs.issue || format('{0}', github.event.issue.number) }}
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      CHECK_ENV: ${{ secrets.CHECK_ENV }}
      DATABASE_ADMIN_URL: ${{ secrets.DATABASE_ADMIN_URL }}

  ship:
    if: >-
      github.event_name == 'schedule' || (github.event_name == 'workflow_dispatch' && !inputs.issue) ||
      startsWith(github.event.workflow_run.head_branch, 'slipway/') ||
      startsWith(github.event.check_suite.head_branch, 'slipway/') ||
      (github.event.state != 'pending' && startsWith(github.event.branches[0].name, 'slipway/')) ||
      (github.event.pull_request.merged && startsWith(github.event.pull_request.head.ref, 'slipway/'))
    uses: OWNER/slipway/.github/workflows/ship.yml@v1
    permissions:
      { actions: write, checks: write, contents: write, deployments: write, issues: write, pull-requests: write, statuses: read }
    secrets:
      STAGING_ENV: ${{ secrets.STAGING_ENV }}
