"""Checks of burncycle floor plans, missions and components."""
