"""Mastermind: each player looks for a secret code of their own."""
