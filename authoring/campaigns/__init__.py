"""Campaigns, in any game: a pack's episodes, what they hand on to each other, and the proof of each."""
