"""Text to located tree to model: the one loader of every kind of document."""
