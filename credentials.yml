# The channels of `vouch serve` and `rasa run`. Each takes its settings from the environment (see docs/channels.md),
# and stays off until it has its token.

bot.channels.web.WebChannel:
  # allowed_origins: [https://shop.example]

bot.channels.rest.RestChannel: # VOUCH_API_TOKEN

bot.channels.telegram.TelegramChannel: # VOUCH_TELEGRAM_TOKEN

bot.channels.slack.SlackChannel: # VOUCH_SLACK_BOT_TOKEN, and VOUCH_SLACK_APP_TOKEN or VOUCH_SLACK_SIGNING_SECRET
