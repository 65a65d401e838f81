"""What screens are made of. A screen takes keys, steps with time, and draws itself."""
