"""The pages of Dark Agent."""
