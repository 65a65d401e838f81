"""Works out the bots' tables."""
