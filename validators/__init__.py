"""Checks that turn documents into diagnostics. Private: the Python API is `playproof.authoring`."""
