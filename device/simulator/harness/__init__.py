"""The one way that tests, demo and bench play a virtual box."""
