"""The phones, and what they ask."""
