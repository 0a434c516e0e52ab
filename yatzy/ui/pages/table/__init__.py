"""Our table: standings, series, records, games, and each player's page."""
