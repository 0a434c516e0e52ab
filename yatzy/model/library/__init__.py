"""The models of the stored games and players."""
