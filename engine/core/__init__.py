"""What the games share. Nothing here names a game."""
