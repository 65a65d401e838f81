PRESETS = [("high-die", {})]
