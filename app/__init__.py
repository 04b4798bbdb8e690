"""Tapis, a REST game server for Mastermind and Bataille."""

__version__ = "0.4.0"
