"""The live game: its referee, its cup, and how it is begun and resumed."""
