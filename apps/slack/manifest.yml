# Paste this at https://api.slack.com/apps, under "Create New App", "From a manifest". Each repository needs its own app.
display_information:
  name: Slipway
  description: Takes asks for a repository's coding agents, and tells what has become of them.
features:
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: slipway
    always_online: true
oauth_config:
  scopes:
    bot:
      # To list the conversations that the app is in, and to read them.
      - channels:read
      - groups:read
      - im:read
      - mpim:read
      - channels:history
      - groups:history
      - im:history
      - mpim:history
      # To fetch screenshots.
      - files:read
      # To reply, and to put a check mark on an ask whose change has merged.
      - chat:write
      - reactions:write
      # For `slipway listen`.
      - app_mentions:read
settings:
  # `slipway listen` gets these events over Socket Mode. The scheduled poll needs neither.
  socket_mode_enabled: true
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
  org_deploy_enabled: false
  token_rotation_enabled: false
