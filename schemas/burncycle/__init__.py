"""The documents of burncycle."""
