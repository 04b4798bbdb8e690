"""Bataille (War): the higher card takes the trick."""
