"""Adventures: their page, starting their scenes, and going on from one to the next."""
