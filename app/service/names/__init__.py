"""Removing or changing a name wherever it shows."""
