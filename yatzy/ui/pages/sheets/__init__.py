"""The choice of sheet, and its editor."""
