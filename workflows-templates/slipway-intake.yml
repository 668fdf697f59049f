# Save as .github/workflows/slipway-intake.yml, and put the owner of your copy of Slipway in the `uses` line.
name: Slipway work

on:
  workflow_dispatch:
    inputs:
      ask: { description: 'What Slipway is to do. Leave it empty to read the chats now.', type: string }
      relay: { description: 'Leave this empty. It is for `slipway listen`.', type: string }
  repository_dispatch: { types: [slipway-alarm, slipway-news] }
  schedule: [{ cron: '7,37 * * * *' }] # the poll: each costs a hosted minute, and with a listener one an hour will do

permissions: {}

jobs:
  intake:
    uses: OWNER/slipway/.github/workflows/intake.yml@v1
    permissions: { actions: write, contents: write, issues: write, pull-requests: read }
    secrets:
      SLIPWAY_CHAT_KEY: ${{ secrets.SLIPWAY_CHAT_KEY }}
      SLACK_BOT_TOKEN: ${{ secrets.SLACK_BOT_TOKEN }}
      TELEGRAM_BOT_TOKEN: ${{ secrets.TELEGRAM_BOT_TOKEN }}
      NTFY_URL: ${{ secrets.NTFY_URL }}
      NTFY_TOKEN: ${{ secrets.NTFY_TOKEN }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      MODEL_KEYS: ${{ secrets.MODEL_KEYS }}
      LOGS_ENV: ${{ secrets.LOGS_ENV }}
