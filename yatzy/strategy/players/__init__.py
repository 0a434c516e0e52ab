"""The computer levels."""
