"""One module for each game that bots can play. Each defines ARENA."""
