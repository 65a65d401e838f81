"""The view of a game that has none of its own, and the parts that the others build on."""
