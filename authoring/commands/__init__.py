"""The `playproof` command."""
