"""The project's version, for the box to show. A test compares it with pyproject.toml."""

VERSION = "0.3.0"
