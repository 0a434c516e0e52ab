"""The QObjects between the game and the window: slots in, signals out."""
