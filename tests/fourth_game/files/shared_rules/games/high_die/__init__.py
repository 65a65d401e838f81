"""High Die: roll one die, and claim more than the last player did."""
