"""A real `vouch serve` process, and stand-ins for Telegram's and Slack's servers. Shared with the tests."""
