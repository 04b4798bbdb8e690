"""Contests over HTTP. Their boards are played through the routes of any game."""
