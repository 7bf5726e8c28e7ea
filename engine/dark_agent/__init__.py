"""Dark Agent: rival agencies steer satellites over a grid of cards, to spot and capture objectives."""
