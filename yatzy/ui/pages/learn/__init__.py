"""The learning page: how a player is getting on, and the ways to get better."""
