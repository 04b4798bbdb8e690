"""Tapis, a REST game server for Mastermind and Bataille."""

__version__ = "0.2.0"
