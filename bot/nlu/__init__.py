"""The components of the NLU pipeline in config.yml, and the word finders that they share."""
