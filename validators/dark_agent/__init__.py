"""Checks of Dark Agent's theatres and cards."""
