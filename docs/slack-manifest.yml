# Paste into "Create New App > From a manifest" at api.slack.com/apps. docs/channels.md has the steps.
display_information:
  name: Vouch
  description: Finds products for your needs, with owners' own words as evidence
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Vouch
    always_online: true
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - chat:write
      - im:history
settings:
  # For the Events API, make this false and fill in both request_url lines.
  socket_mode_enabled: true
  event_subscriptions:
    # request_url: https://your.server/webhooks/slack/webhook
    bot_events:
      - app_mention
      - message.im
  interactivity:
    is_enabled: true
    # request_url: https://your.server/webhooks/slack/webhook
