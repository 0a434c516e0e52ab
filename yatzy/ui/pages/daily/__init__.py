"""The game of the day: its target and result in the game, and the page with its calendar."""
