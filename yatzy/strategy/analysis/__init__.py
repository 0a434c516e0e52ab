"""Hints, win chances and reviews."""
