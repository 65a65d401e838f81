"""A file or folder for each game that has tables, named as its folder is. Each has `solve() -> Solution`."""
