"""Luck or skill: the review of a finished game."""
