"""Measurements of the real firmware on the virtual box, one section of the report to a file."""
