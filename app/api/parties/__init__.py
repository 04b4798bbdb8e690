"""The routes that every game shares."""
