"""The pages and cards of burncycle."""
