"""Everything that turns the game into translated words."""
