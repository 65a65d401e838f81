PRESETS = [
    ("mia", {}),
    ("maexchen", {"false-mia-cost": 2, "blind-roll": True, "pass": True}),
    ("meyer", {"order": "danish", "equal-claims": True, "blind-roll": True}),
]
