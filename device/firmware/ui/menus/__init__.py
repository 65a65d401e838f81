"""Starting a game, the menu and the settings."""
