"""Use cases for any game: create, join, play, wait, expire. Internal."""
