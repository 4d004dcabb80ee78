"""One module for each subcommand of `vouch`, exposing it as `command`."""
