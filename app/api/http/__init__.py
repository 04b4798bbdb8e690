"""How a request is read and answered. Nothing here knows of a game."""
