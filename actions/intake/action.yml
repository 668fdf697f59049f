name: Slipway intake
description: Turns chat messages, alarms and manual runs into tasks, and tells people what has become of them.
inputs:
  step:
    description: '`receive`, `advise`, `logs` or `deliver`.'
    required: true
  needs:
    description: '`toJSON(needs)`, for all steps but `receive`.'
  task-workflow:
    description: For `receive` and `deliver`, the file name of the workflow that calls `task.yml`.
    default: slipway.yml
  chat-key:
    description: Seals what people wrote in a chat, wherever it is kept. For all steps but `logs`.
  slack-token:
    description: The Slack app's bot token, for `receive` and `deliver`, as are the next five.
  slack-url:
    description: Where Slack's API is, if not at `https://slack.com/api/`.
  telegram-token:
    description: The Telegram bot's token.
  telegram-url:
    description: Where Telegram's Bot API is, if not at `https://api.telegram.org`.
  ntfy-url:
    description: The address of the owner's ntfy topic.
  ntfy-token:
    description: An access token for that topic, if it needs one.
  model-key:
    description: Anthropic's API key. It and the next six are for `advise`, and are as for the builder.
  subscription-token:
    description: A Claude subscription's token.
  openai-key:
    description: OpenAI's API key.
  model-keys:
    description: NAME=value lines, with the keys of the config's own providers.
  model-url:
    description: Another address for Anthropic's API.
  openai-url:
    description: Another address for OpenAI's API.
  model-override-url:
    description: One address for every provider.
  env:
    description: For `logs`, NAME=value lines for the `alarms.logs` command.
  github-token:
    description: Needs the permissions that Slipway's own workflow gives this job.
    default: ${{ github.token }}
outputs:
  errand:
    description: From `receive`, the receipt of what `advise` is to work on. Empty if there is nothing.
  logs:
    description: From `receive`, as JSON, the incidents whose logs `logs` is to read. Empty if there are none.
  control-runner:
    description: From `receive`, as JSON, the labels of `runners.control`. Like the next two, it is empty if the config names none.
  agent-runner:
    description: From `receive`, those of `runners.agent`.
  deploy-runner:
    description: From `receive`, those of `runners.deploy`.
  handoff:
    description: From `advise` and `logs`, the receipt of what they made.
runs:
  using: node24
  main: index.mjs
