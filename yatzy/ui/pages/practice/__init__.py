"""Practice, and the retry of a game's mistakes."""
