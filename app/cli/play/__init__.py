"""`tapis play`: both games in a terminal, as a client of the public HTTP API and of nothing else."""
