# For `rasa shell` and `rasa run`, next to `rasa run actions`. The `vouch` command runs the actions in its own process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

# `vouch serve` keeps conversations in SQLite in its state folder. Replicas share PostgreSQL and Redis instead:
#
# tracker_store:
#   type: bot.stores.trackers.ConversationStore
#   url: ${VOUCH_DATABASE_URL}   # postgresql://user:password@host/name
#   keep_days: 30
#
# lock_store:
#   type: bot.stores.coordination.RedisCoordinator
#   url: ${VOUCH_REDIS_URL}      # redis://:password@host:6379/0
