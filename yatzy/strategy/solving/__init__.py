"""Works out the table of perfect play for a rule set, and caches it."""
