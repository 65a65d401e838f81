"""Compiles what the box reads from its flash: its font, its dice and its words."""
