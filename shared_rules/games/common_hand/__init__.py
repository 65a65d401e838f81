"""Common Hand."""
