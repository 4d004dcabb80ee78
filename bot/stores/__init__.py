"""Where conversations, locks and limits are kept. `database` and `settings` import no Rasa."""
