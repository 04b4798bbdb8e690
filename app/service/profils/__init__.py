"""A person across games: their token, profile, statistics and ratings, and finding them an opponent."""
