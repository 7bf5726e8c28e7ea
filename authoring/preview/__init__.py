"""The live preview: a local page that redraws on save."""
