"""Compiles what the box reads from its flash: its font and its words."""
