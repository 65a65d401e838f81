PRESETS = [
    ("liars-dice", {}),
    ("perudo", {"raise": "perudo", "exact": True, "palifico": True, "sum-finish": False}),
]
