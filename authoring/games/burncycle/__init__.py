"""burncycle: how its documents are read, printed, shown, balanced, started and imported."""
