"""Dark Agent: how its documents are read, printed, shown and balanced."""
