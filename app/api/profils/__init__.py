"""The routes about a person rather than a game."""
