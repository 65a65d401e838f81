"""Bluetooth between virtual boxes and virtual phones."""
