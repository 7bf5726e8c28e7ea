"""Turns other programs' files into our documents."""
