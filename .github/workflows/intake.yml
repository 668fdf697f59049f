# Reads the chats, takes alarms and manual asks, and sends what is due. Most runs end after their first job.
name: Slipway intake

on:
  workflow_call:
    inputs:
      task-workflow:
        description: The file name of your workflow that calls task.yml.
        type: string
        default: slipway.yml
    secrets:
      SLIPWAY_CHAT_KEY:
        description: A random key that seals what people wrote in a chat. Any chat needs it.
        required: false
      SLACK_BOT_TOKEN:
        description: The Slack app's bot token. Only control jobs get it, or any other chat's.
        required: false
      TELEGRAM_BOT_TOKEN:
        description: The Telegram bot's token.
        required: false
      NTFY_URL:
        description: The address of the owner's ntfy topic.
        required: false
      NTFY_TOKEN:
        description: An access token for that topic, if it needs one.
        required: false
      ANTHROPIC_API_KEY:
        description: Anthropic's API key. Only the agents' job gets it, or any other model key.
        required: false
      CLAUDE_CODE_OAUTH_TOKEN:
        description: A Claude subscription's token.
        required: false
      OPENAI_API_KEY:
        description: OpenAI's API key.
        required: false
      MODEL_KEYS:
        description: NAME=value lines, with the keys of the config's own providers.
        required: false
      LOGS_ENV:
        description: NAME=value lines for the `alarms.logs` command.
        required: false

permissions: {}

jobs:
  receive:
    runs-on: ${{ vars.SLIPWAY_CONTROL_RUNNER || 'ubuntu-latest' }} # no job has read the config yet
    timeout-minutes: 15
    permissions:
      actions: write # starts tasks, and tells whether another intake run is alive
      contents: write # keeps the inbox and the ledger
      issues: write # opens issues, and comments on them
      pull-requests: read # finds the pull request to link to
    outputs:
      errand: ${{ steps.intake.outputs.errand }}
      logs: ${{ steps.intake.outputs.logs }}
      control-runner: ${{ steps.intake.outputs.control-runner }}
      agent-runner: ${{ steps.intake.outputs.agent-runner }}
      deploy-runner: ${{ steps.intake.outputs.deploy-runner }}
    steps:
      - id: intake
        uses: $/actions/intake
        with:
          step: receive
          task-workflow: ${{ inputs.task-workflow }}
          chat-key: ${{ secrets.SLIPWAY_CHAT_KEY }} # zizmor: ignore[secrets-outside-env]
          slack-token: ${{ secrets.SLACK_BOT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          slack-url: ${{ vars.SLACK_API_URL }}
          telegram-token: ${{ secrets.TELEGRAM_BOT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          telegram-url: ${{ vars.TELEGRAM_API_URL }}
          ntfy-url: ${{ secrets.NTFY_URL }} # zizmor: ignore[secrets-outside-env]
          ntfy-token: ${{ secrets.NTFY_TOKEN }} # zizmor: ignore[secrets-outside-env]

  advise:
    needs: [receive]
    if: ${{ !cancelled() && needs.receive.outputs.errand != '' }}
    runs-on: ${{ fromJSON(needs.receive.outputs.agent-runner || '"ubuntu-latest"') }}
    timeout-minutes: 45
    permissions:
      contents: read
    outputs: &made
      handoff: ${{ steps.intake.outputs.handoff }}
    steps:
      - id: intake
        uses: $/actions/intake
        with:
          step: advise
          needs: ${{ toJSON(needs) }}
          chat-key: ${{ secrets.SLIPWAY_CHAT_KEY }} # zizmor: ignore[secrets-outside-env]
          model-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          subscription-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }} # zizmor: ignore[secrets-outside-env]
          openai-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          model-keys: ${{ secrets.MODEL_KEYS }} # zizmor: ignore[secrets-outside-env]
          model-url: ${{ vars.ANTHROPIC_BASE_URL }}
          openai-url: ${{ vars.OPENAI_BASE_URL }}
          model-override-url: ${{ vars.SLIPWAY_MODEL_URL }}

  logs:
    needs: [receive]
    if: ${{ !cancelled() && needs.receive.outputs.logs != '' }}
    runs-on: ${{ fromJSON(needs.receive.outputs.deploy-runner || '"ubuntu-latest"') }}
    timeout-minutes: 10
    environment:
      name: logs
      deployment: false
    permissions:
      contents: read
    outputs: *made
    steps:
      - id: intake
        uses: $/actions/intake
        with:
          step: logs
          needs: ${{ toJSON(needs) }}
          env: ${{ secrets.LOGS_ENV }}

  deliver:
    needs: [receive, advise, logs]
    if: always() && (needs.receive.outputs.errand != '' || needs.receive.outputs.logs != '')
    runs-on: ${{ fromJSON(needs.receive.outputs.control-runner || toJSON(vars.SLIPWAY_CONTROL_RUNNER || 'ubuntu-latest')) }}
    timeout-minutes: 15
    permissions:
      actions: write # starts tasks, and tells whether another intake run is alive
      contents: write # keeps the inbox and the ledger
      issues: write # opens issues, and comments on them
      pull-requests: read # finds the pull request to link to
    steps:
      - uses: $/actions/intake
        with:
          step: deliver
          needs: ${{ toJSON(needs) }}
          task-workflow: ${{ inputs.task-workflow }}
          chat-key: ${{ secrets.SLIPWAY_CHAT_KEY }} # zizmor: ignore[secrets-outside-env]
          slack-token: ${{ secrets.SLACK_BOT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          slack-url: ${{ vars.SLACK_API_URL }}
          telegram-token: ${{ secrets.TELEGRAM_BOT_TOKEN }} # zizmor: ignore[secrets-outside-env]
          telegram-url: ${{ vars.TELEGRAM_API_URL }}
          ntfy-url: ${{ secrets.NTFY_URL }} # zizmor: ignore[secrets-outside-env]
          ntfy-token: ${{ secrets.NTFY_TOKEN }} # zizmor: ignore[secrets-outside-env]
