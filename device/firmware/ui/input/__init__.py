"""From buttons, hood and motion to what the player meant."""
