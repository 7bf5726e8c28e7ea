"""The one definition of each document format. Private: the Python API is `playproof.authoring`."""
