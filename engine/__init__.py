"""Rules and search, with no files or printing. Private: the Python API is `playproof.authoring`."""
