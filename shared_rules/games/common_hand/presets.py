PRESETS: list[tuple[str, dict[str, object]]] = [("common-hand", {})]
