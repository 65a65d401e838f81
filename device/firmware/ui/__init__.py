"""What a player sees, hears and presses."""
