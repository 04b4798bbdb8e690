"""SQL storage for any game: tables, reads, the batching writer and wake-ups. Internal."""
