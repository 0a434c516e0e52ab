"""The models of a game in play, and of setting one up."""
