"""The models that ask the advisor: hints, the coach and reviews."""
