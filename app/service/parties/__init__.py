"""One game: the commands that change it, the reads that show it, and how it is stored."""
