from host import find as __getattr__  # noqa: F401
