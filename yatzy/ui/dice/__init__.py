"""The dice bar, for the game, practice and the review."""
