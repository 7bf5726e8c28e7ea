"""Balance by bot play. Nothing here names a game but the modules of `games`."""
