"""The solver behind the bots and the game review. Its work is bounded by counting, never by timing."""
