"""Every page and sheet. Each is handed the stage and the few things that it shows or changes."""
