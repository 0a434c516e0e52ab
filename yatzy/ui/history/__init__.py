"""Past games: their list and their statistics."""
