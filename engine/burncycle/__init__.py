"""burncycle: floors and missions, what can be reached on them, the `rules/`, and a `planner/` that plays them."""
