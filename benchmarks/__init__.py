"""Measurements. Each starts what it needs on loopback, and stops by itself."""
