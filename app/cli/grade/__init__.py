"""`tapis grade`: a mark for each bot of a class. `tapis simulate --programme` runs its bot in the same way."""
