"""The case for the better of two moves: the largest difference that a person would recognise."""
