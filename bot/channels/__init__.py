"""Rasa input channels: they run under `vouch serve`, and under `rasa run` from credentials.yml."""

from bot.runtime import patches

# `rasa run` imports the channels before it builds its agent, so it gets the patches too.
patches.apply()
