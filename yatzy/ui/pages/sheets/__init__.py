"""The choice of sheet and house rules."""
