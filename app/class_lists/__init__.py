"""Reading a class list as it was saved or pasted."""
