"""Mia on the phone."""
