"""`tapis grade`: a mark for each bot in a folder."""
