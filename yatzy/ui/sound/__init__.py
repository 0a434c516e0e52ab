"""The game's sounds: which one, when, and the way to the loudspeakers."""
