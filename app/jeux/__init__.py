"""The rules of the games: no HTTP, no SQL, no clock and no global randomness."""
