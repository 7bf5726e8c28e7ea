"""Reads a `deck`: its list or its table becomes cards, which are then checked."""
