"""How a request is read and answered. Nothing in this package depends on a particular game."""
