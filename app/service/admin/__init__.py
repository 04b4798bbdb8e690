"""What an operator does to a database, beside any servers that are using it."""
