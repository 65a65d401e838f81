"""The subcommands of `bluffbox`, and what they share."""
