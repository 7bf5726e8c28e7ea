"""The documents of Dark Agent."""
