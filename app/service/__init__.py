"""What the server does between HTTP and the database, for any kind of game."""
