"""Each game over HTTP: its own routes, schemas and drawing."""
