"""The score sheet: its cells, their table model, their painting and the view."""
