"""The virtual box on a computer's screen."""
