"""Common Hand on the phone."""
