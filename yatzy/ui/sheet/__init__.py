"""The score sheet: its cells, their Qt model, their painting and the view."""
