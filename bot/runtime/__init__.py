"""Runs the Rasa project in this process. Nothing here imports Rasa until `load_assistant` is called."""

from bot.runtime.start import load_assistant

__all__ = ["load_assistant"]
