"""Programs that generate files of the project. The Makefile runs them, and they are not part of the wheel."""
