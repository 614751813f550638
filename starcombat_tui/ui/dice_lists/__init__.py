"""The pages of dice lists: those on the shelf, and those of a fight."""
